package chartlayers.workbench.models.onnx;

import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Prompt;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExitGateTest {
    private static final int STATUS = 42;

    @Test
    void exitsQuietlyInTheMiddleOfARun(@TempDir Path folder) throws Exception {
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        ExitGateTest.class.getName(),
                        Recording.FIXTURES.resolve("tiny-qwen").toAbsolutePath().toString(),
                        Path.of("src/test/resources/pix2pix/model/text_encoder/model.onnx")
                                .toAbsolutePath()
                                .toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(output).content().doesNotContain("Exception", "fatal").contains("still there");
            assertThat(process.exitValue()).isEqualTo(STATUS);
        } finally {
            process.destroyForcibly();
        }
    }

    public static void main(String[] arguments) throws InterruptedException {
        var model = OnnxModels.open(arguments[0], Options.NONE);
        model.reply(blank(64));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> useTheEnvironmentLate(arguments[1])));
        var asker = new Thread(() -> model.reply(blank(1280)));
        asker.start();
        for (int sightings = 0; sightings < 10 && asker.isAlive(); Thread.sleep(5)) {
            sightings += isRunningAGraph() ? 1 : 0;
        }
        System.exit(STATUS);
    }

    /** A graph that is slow to stop needs the environment after ONNX Runtime's own hook has run, as this does. */
    private static void useTheEnvironmentLate(String graph) {
        try (var options = new OrtSession.SessionOptions()) {
            Thread.sleep(1000);
            options.disablePerSessionThreads();
            NativeLibraries.runtime().createSession(graph, options).close();
            System.out.println("still there");
        } catch (OrtException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Prompt blank(int side) {
        return Prompt.of(new Raster(side, side, new int[side * side]), "What is this?", Decoding.DEFAULT);
    }

    private static boolean isRunningAGraph() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(
                        frame -> frame.isNativeMethod() && frame.getClassName().endsWith("OrtSession"));
    }
}
