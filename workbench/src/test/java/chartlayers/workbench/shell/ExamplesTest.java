package chartlayers.workbench.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import chartlayers.workbench.shell.display.TextScreen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples of the README, the manual and the help in an empty folder, and so in another JVM. The environment
 * variable PAGE picks out pages of the manual by a part of their name.
 */
class ExamplesTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Path HELP = ROOT.resolve("resources/workbench/help");

    /** A block fenced as "java no-run" needs a download, a server or minutes. */
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^ *```java *\\R(.*?)^ *```");

    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> everyExampleOfTheManualRuns() throws IOException {
        return Stream.concat(pagesIn(ROOT).stream(), pagesIn(ROOT.resolve("docs")).stream())
                .filter(page -> page.toString().contains(System.getenv().getOrDefault("PAGE", "")))
                .filter(page -> !examples(page).isEmpty())
                .map(page -> dynamicTest(ROOT.relativize(page).toString(), () -> run(List.of(page))));
    }

    /** A user tries one topic after another in the same folder. */
    @Test
    void everyExampleOfTheHelpRuns() throws IOException, InterruptedException {
        run(pagesIn(HELP));
    }

    @Test
    void everyHelpPageIsInTheIndex() throws IOException {
        assertThat(pagesIn(HELP).stream()
                        .map(page -> page.getFileName().toString().replace(".md", ""))
                        .filter(name -> !List.of(Help.INDEX, "greeting").contains(name)))
                .containsExactlyInAnyOrderElementsOf(Help.topics());
    }

    private void run(List<Path> pages) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(scratch, "page");
        Path log = scratch.resolve("log");
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + ROOT.resolve("workbench/src/launch/jvm.options"),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                System.getProperty("java.class.path"),
                ExamplesTest.class.getName()));
        pages.forEach(page -> command.add(page.toString()));
        Process reader = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(reader.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", pages)
                    .isTrue();
        } finally {
            reader.destroyForcibly();
        }
        assertThat(reader.exitValue()).as(Files.readString(log)).isZero();
    }

    /** Types each page's examples into a new session, where every value is rendered as it would be for a reader. */
    public static void main(String[] pages) {
        int status = 0;
        for (String page : pages) {
            try {
                examples(Path.of(page)).forEach(new Session(new TextScreen(text -> {}, 100), Session.Mode.PIPED)::run);
            } catch (Failure failure) {
                System.err.println(page + "\n" + String.join("\n", failure.lines()));
                status = 1;
            }
        }
        System.exit(status);
    }

    private static List<String> examples(Path page) {
        return EXAMPLE.matcher(contentOf(page.toFile(), UTF_8))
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
