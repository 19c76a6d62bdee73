package chartlayers.workbench.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class SessionTest {
    /** A snippet releases this once it is running. */
    public static final Semaphore STARTED = new Semaphore(0);

    private static final User USER = new User();

    @Test
    void aValueIsShownIfItComesLastOrHasNoSemicolon() {
        assertThat(USER.types("1; 2\n3;\nvar four = 4\nshow(5); 6;")).isEqualTo("2\n5\n6");
        assertThat(USER.types("four = 44")).isEmpty();
        assertThat(USER.types("new int[][] {{1}, {2, 3}}")).isEqualTo("[[1], [2, 3]]");
    }

    @Test
    void aLineThatCannotStartAStatementContinuesTheOneBefore() {
        assertThat(USER.types("""
                var word = " a; " // why
                    /* a comment
                       between */
                    .strip()

                    .toUpperCase()
                    + "("
                if (word.isEmpty()) show("empty");
                else show(word);
                var count = 3
                ++count
                -count
                .5
                class A {} class B {}
                @FunctionalInterface
                interface C { void c(); }
                \"""
                    .text()
                    /vars\"""
                """)).isEqualTo("A;(\n4\n-4\n0.5\n.text()\n/vars");
    }

    @Test
    void aChainTypedLineByLineMeansWhatItWouldInAScript() {
        USER.types("var chain = \"a\"");
        assertThat(USER.types(".repeat(3)")).isEmpty();
        assertThat(USER.isTold(".lenght()")).endsWith("  .lenght()\n   ^^^^^^");
        USER.types(".length();");
        assertThat(USER.types("chain")).isEqualTo("3");
        USER.types("var closed = \"b\";");
        assertThat(USER.types(".repeat(2)")).isEqualTo("bb");
        assertThat(USER.types(".length()")).isEqualTo("2");
        assertThat(USER.types("closed")).isEqualTo("b");
    }

    @Test
    void declaringAVariableAgainLeavesThoseMadeFromIt() {
        USER.types("var a = 1; var b = a + 1; var words = List.of(\"x\" + a);");
        assertThat(USER.types("var a = 5 + b; List.of(a, b, words)")).isEqualTo("[7, 2, [x1]]");
    }

    @Test
    void aFailedFileIsNamedWithItsCause() {
        assertThat(USER.isTold("throw FileErrors.cannot(\"write run.json\", new IOException(\"disk full\"));"))
                .startsWith("UncheckedIOException: cannot write run.json: disk full\n");
        assertThat(USER.isTold("throw new UncheckedIOException(new IOException(\"disk full\"));"))
                .startsWith("IOException: disk full\n");
    }

    @Test
    void aDeclarationThatFailsChangesNothing() {
        for (int value = 1; value <= 2; value++) {
            USER.types("var kept = " + value);
            for (String failing :
                    new String[] {"var kept = 1 / 0", "int kept = \"\"", "var kept = \"\".substring(2)"}) {
                assertThat(USER.failsAt(failing)).isNotNull();
                assertThat(USER.types("kept")).isEqualTo("" + value);
            }
        }
        assertThat(USER.types("/vars")).containsPattern("kept +int +2");
        assertThat(USER.failsAt("int early = 1 / 0, never = 2")).isNotNull();
        assertThat(USER.isTold("never")).startsWith("Error: cannot find variable never");
    }

    @Test
    void aMistakeIsMarkedWithItsNearMiss() {
        assertThat(USER.isTold("\"a\"\n  .trim()\n  .lenght()")).isEqualTo("""
                Error: cannot find method lenght() in String; did you mean length?
                  3 |   .lenght()
                         ^^^^^^""");
        assertThat(USER.isTold("List.of(1,\n List.of(2)"))
                .startsWith("Error: this ( is never closed\n  1 | List.of(1,");
        assertThat(USER.isTold("Missing thing = null")).startsWith("Error: cannot find class Missing");
        USER.types("void early() { late(); }");
        assertThat(USER.isTold("early()")).startsWith("Error: cannot find method late()");
    }

    @Test
    void anExceptionShowsOnlyTheUsersLines() {
        USER.types("int tenth(int x) {\n  return 10 / x;\n}");
        Failure failure = USER.failsAt("tenth(0)");
        assertThat(failure.lines())
                .containsExactly(
                        "ArithmeticException: / by zero",
                        "  2 |   return 10 / x;",
                        "        ^^^^^^^^^^^^^^",
                        "  tenth(0)",
                        "  ^^^^^^^^");
        assertThat(failure.status()).isEqualTo(1);
        assertThat(USER.types("/trace")).contains("at REPL.");
        assertThat(USER.failsAt("new Raster(0, 0, new int[0])").status()).isEqualTo(2);
        assertThat(USER.isTold("String none = null; none.trim()")).contains("\"none\" is null");
        assertThat(USER.failsAt("int deep(int n) { return deep(n) + 1; } deep(1)")
                        .lines())
                .startsWith("StackOverflowError")
                .hasSizeLessThan(8);
    }

    @Test
    void controlCharactersAreSpeltOut() {
        assertThat(USER.types("\"a\\033[2J\\007\\u009b\"")).isEqualTo("a\\u001b[2J\\u0007\\u009b");
        assertThat(USER.isTold("throw new Error(\"\\033]0;title\")")).startsWith("Error: \\u001b]0;title");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thread.sleep(600_000);",
                "while (true) {}",
                "while (true) { chartlayers.scenes.Interrupts.check(); }",
                "Stream.iterate(1L, i -> i + 1).filter(i -> i < 0).findFirst();"
            })
    void anInterruptStopsTheCallAndKeepsTheVariables(String endless) throws Exception {
        USER.types("var precious = 42");
        var failure = CompletableFuture.supplyAsync(
                () -> USER.failsAt("var precious = ((java.util.concurrent.Callable<Integer>) () -> {"
                        + "chartlayers.workbench.shell.SessionTest.STARTED.release(); if (true) {" + endless
                        + "} return 0; }).call()\nshow(\"not reached\")"));
        assertThat(STARTED.tryAcquire(60, TimeUnit.SECONDS)).isTrue();
        USER.session.interrupt();
        assertThat(failure.get(60, TimeUnit.SECONDS).name()).isEqualTo("Interrupted");
        assertThat(USER.sees()).isEmpty();
        assertThat(USER.types("IntStream.range(0, 2).map(i -> precious).sum()")).isEqualTo("84");
    }

    @Test
    void aScriptStopsAtItsFirstErrorAndNamesTheLine(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(
                folder.resolve("a b.jsh"), "\uFEFF1 + 1\r\nshow(\"é\"\r\n  .repeat(2))\r\nnothing()\r\nshow(3)\r\n");
        USER.views.clear();
        Failure failure = catchThrowableOfType(Failure.class, () -> USER.session.runFile(script));
        assertThat(USER.sees()).isEqualTo("éé");
        assertThat(failure.status()).isEqualTo(2);
        assertThat(failure.lines().get(1)).isEqualTo("  " + script + ":4 | nothing()");
        Files.write(script, new byte[] {'"', (byte) 0xe9, '"'});
        assertThatThrownBy(() -> USER.session.runFile(script)).hasMessageContaining("not UTF-8");
        Files.writeString(script, "/open " + script);
        assertThatThrownBy(() -> USER.session.runFile(script)).hasMessageContaining("opens itself");
    }

    @Test
    void whatWorkedIsSavedAsAScriptButNotOverAnotherFile(@TempDir Path folder) throws IOException {
        var first = new User();
        first.types("var saved = \"a\"");
        first.types(".repeat(2)");
        assertThat(first.failsAt("saved = nothing")).isNotNull();
        Path file = Files.writeString(folder.resolve("work.jsh"), "mine");
        assertThat(first.isTold("/save " + file)).contains("exists");
        assertThat(file).hasContent("mine");
        first.types("/save -f " + file);
        assertThat(USER.types("/open " + file + "\nsaved")).isEqualTo("aa");
    }

    @Test
    void pipedInputGoesOnAfterAnErrorAndEndsWithItsStatus() throws IOException {
        var errors = new ByteArrayOutputStream();
        USER.views.clear();
        assertThat(pipe("\"a\"\n\n  // why\n  .repeat(\n2)\nnothing\n1 + 1;", errors))
                .isEqualTo(2);
        assertThat(USER.sees()).isEqualTo("aa\n2");
        assertThat(errors.toString(UTF_8)).startsWith("Error: cannot find variable nothing");
        assertThat(pipe("/exit 7\nnothing", errors)).isEqualTo(7);
    }

    private static int pipe(String input, ByteArrayOutputStream errors) throws IOException {
        return Repl.pipe(
                USER.session, new BufferedReader(new StringReader(input)), new PrintStream(errors, true, UTF_8));
    }

    @Test
    void anEntryWaitsForItsBracketsAndComments() {
        for (String open : new String[] {"show(", "1 +", "if (true)", "/* a", "\"\"\"\na", "void f() {\n"}) {
            assertThat(USER.session.isComplete(open)).as(open).isFalse();
        }
        for (String whole : new String[] {"", "// (", "\"(\"", "'('", "/vars", "/open a(b", ".length()", "1)"}) {
            assertThat(USER.session.isComplete(whole)).as(whole).isTrue();
        }
    }

    @Test
    void completionKnowsTheCellsEarlierVariablesAndTheLastValue() {
        String cell = "show(1)\nvar unseen = \"a\"\nunseen\n  .toUpp";
        assertThat(USER.session.complete(cell, cell.length()))
                .isEqualTo(new Completions(cell.length() - 5, java.util.List.of("toUpperCase(")));
        USER.types("new Raster(1, 1, new int[1]);");
        assertThat(USER.session.complete(".", 1).options()).contains("width()").doesNotContain("notify()");
    }

    @Test
    void aCallIsDescribedFromItsNameOrItsArguments() {
        String described =
                "void Builtins.help(String topic)\n    Explains a topic with examples, as in help(\"charts\").";
        assertThat(USER.session.describe("help", 2, true).orElseThrow())
                .contains(described, "void Builtins.help()\n    Lists the help topics.");
        assertThat(USER.session.describe("help(\"a\"", 8, true).orElseThrow()).contains(described);
        assertThat(USER.session.describe("Raster", 6, true).orElseThrow()).contains("An image: rows of 8-bit");
        assertThat(USER.session.describe("chart(\"\").y(", 12, true).orElseThrow())
                .contains("Scene Scene.y(String name, double min, double max)\n    With a title and a range");
        assertThat(USER.session.describe("nothing", 7, true)).isEmpty();
    }
}
