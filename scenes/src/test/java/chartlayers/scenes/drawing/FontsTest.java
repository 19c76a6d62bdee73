package chartlayers.scenes.drawing;

import static chartlayers.scenes.dsl.Dsl.bars;
import static chartlayers.scenes.dsl.Dsl.chart;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.dsl.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FontsTest {
    /** Runs in a JVM of its own, since AWT reads the machine's fonts only once. */
    static final class Draw {
        private Draw() {}

        public static void main(String[] args) {
            scene().save(args[0]);
        }
    }

    private static Scene scene() {
        return chart("Größe, Ελλάδα, CO₂ ✓").theme("journal").x("", "a").add(bars("A", 1));
    }

    @Test
    void aMachineWithNoFontsDrawsTheSamePixels(@TempDir Path folder) throws Exception {
        Path picture = folder.resolve("chart.png");
        var command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Duser.language=tr",
                        "-Duser.home=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Draw.class.getName(),
                        picture.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        command.environment()
                .put(
                        "FONTCONFIG_FILE",
                        Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>")
                                .toString());
        Process process = command.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(picture)
                .as(Files.readString(folder.resolve("log")))
                .hasBinaryContent(scene().raster().png());
    }
}
