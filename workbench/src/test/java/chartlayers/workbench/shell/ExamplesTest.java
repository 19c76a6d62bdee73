package chartlayers.workbench.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import chartlayers.workbench.shell.display.TextScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of the README, the manual and the help, each page in an empty folder and so in its own JVM. */
class ExamplesTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Path HELP = ROOT.resolve("resources/workbench/help");

    /** A block fenced as "java no-run" needs a download, a server or minutes. */
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^ *```java *\\R(.*?)^ *```");

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> everyExampleRuns() throws IOException {
        String wanted = System.getenv().getOrDefault("PAGES", ".*");
        return Stream.of(pagesIn(ROOT), pagesIn(ROOT.resolve("docs")), pagesIn(HELP))
                .flatMap(List::stream)
                .filter(page -> Pattern.compile(wanted).matcher(page.toString()).find())
                .map(page -> dynamicTest(ROOT.relativize(page).toString(), () -> run(page)));
    }

    @Test
    void everyHelpPageIsInTheIndex() throws IOException {
        assertThat(pagesIn(HELP).stream()
                        .map(page -> page.getFileName().toString().replace(".md", ""))
                        .filter(name -> !List.of(Help.INDEX, "greeting").contains(name)))
                .containsExactlyInAnyOrderElementsOf(Help.topics());
    }

    private void run(Path page) throws IOException, InterruptedException {
        if (examples(page).isEmpty()) {
            return;
        }
        Path folder = Files.createTempDirectory(scratch, "page");
        Path log = scratch.resolve("log");
        Process reader = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + ROOT.resolve("workbench/src/launch/jvm.options"),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + scratch,
                        "-cp",
                        System.getProperty("java.class.path"),
                        ExamplesTest.class.getName(),
                        page.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(reader.waitFor(10, TimeUnit.MINUTES)).as("%s ends", page).isTrue();
        } finally {
            reader.destroyForcibly();
        }
        assertThat(reader.exitValue()).as("%s%n%s", page, Files.readString(log)).isZero();
    }

    /** Types a page's examples into one session, where every value is rendered as it would be for a reader. */
    public static void main(String[] args) throws IOException {
        var session = new Session(new TextScreen(text -> {}, 100), Session.Mode.PIPED);
        try {
            examples(Path.of(args[0])).forEach(session::run);
        } catch (Failure failure) {
            failure.lines().forEach(System.err::println);
            System.exit(1);
        }
        System.exit(0);
    }

    private static List<String> examples(Path page) throws IOException {
        return EXAMPLE.matcher(Files.readString(page))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static List<Path> pagesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }
}
