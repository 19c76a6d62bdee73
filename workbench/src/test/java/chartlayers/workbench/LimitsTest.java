package chartlayers.workbench;

import static chartlayers.scenes.dsl.Dsl.chart;
import static chartlayers.scenes.dsl.Dsl.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.images.Images;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.charxiv.Charxiv;
import chartlayers.workbench.charxiv.Unpacking;
import chartlayers.workbench.exchange.Import;
import chartlayers.workbench.models.served.MockServer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input past each stated limit is refused by name, in a JVM with a small heap. */
class LimitsTest {
    private static final int HEAP_MIB = 128;

    @Test
    void everyLimitHoldsInASmallHeap(@TempDir Path folder) throws Exception {
        writeInputs(folder);
        Path output = folder.resolve("output");
        try (var endless = MockServer.answering(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1 << 16]);
            }
        })) {
            Process process = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-Xmx" + HEAP_MIB + "m",
                            "--add-opens=java.base/java.nio=ALL-UNNAMED",
                            "-cp",
                            System.getProperty("java.class.path"),
                            LimitsTest.class.getName(),
                            endless.url())
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            try {
                assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
                assertThat(process.exitValue()).as(Files.readString(output)).isZero();
            } finally {
                process.destroyForcibly();
            }
        }
    }

    private static void writeInputs(Path folder) throws IOException {
        ChartLayers.generate(folder + "/bench")
                .paradigms("pie")
                .chartsPerParadigm(1)
                .write();
        Charxiv.standIn(folder + "/charxiv");

        // A PNG's width and height follow its first sixteen bytes.
        byte[] png = new Raster(1, 1, new int[] {-1}).png();
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000);
        Files.write(folder.resolve("wide.png"), png);
        try (var file = new RandomAccessFile(folder.resolve("huge").toFile(), "rw")) {
            file.setLength(300 << 20);
        }
        Files.writeString(folder.resolve("deep.json"), "{\"response\":" + "[".repeat(1_000_000));
        Files.writeString(folder.resolve("long.jsonl"), "{\"response\":\"" + "a".repeat(21_000_000) + "\"}");

        try (var zip = zip(folder, "large.zip")) {
            zip.putNextEntry(new ZipEntry("0.jpg"));
            for (int mebibyte = 0; mebibyte <= HEAP_MIB; mebibyte++) {
                zip.write(new byte[1 << 20]);
            }
        }
        manyEntries(folder, "many.zip", "");
        // Comments make the list of entries alone larger than the heap.
        manyEntries(folder, "annotated.zip", "c".repeat((HEAP_MIB << 20) / 20_000));
    }

    private static void manyEntries(Path folder, String name, String comment) throws IOException {
        try (var zip = zip(folder, name)) {
            for (int i = 0; i <= 20_000; i++) {
                var entry = new ZipEntry(i + ".jpg");
                entry.setComment(comment);
                zip.putNextEntry(entry);
            }
        }
    }

    private static ZipOutputStream zip(Path folder, String name) throws IOException {
        return new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(folder.resolve(name))));
    }

    public static void main(String[] server) {
        refused("100 megapixels", () -> Images.read(Path.of("wide.png")));
        refused("256 MiB", () -> Images.read(Path.of("huge")));

        refused(
                "250",
                () -> chart("Many")
                        .add(points("p", new double[1_000_000], new double[1_000_000]))
                        .raster());

        var items = ChartLayers.benchmark("bench").all();
        refused("(1000)", () -> Import.replies(items, "m", Path.of("deep.json")));
        refused("(1000", () -> Charxiv.open("charxiv").stats("deep.json"));

        refused("(20000000)", () -> Import.replies(items, "m", Path.of("long.jsonl")));
        refused("128 MiB", () -> Import.replies(items, "m", Path.of("huge")));
        refused("128 MiB", () -> Charxiv.open("charxiv").stats("huge"));
        assertThatThrownBy(() -> ChartLayers.vlm("openai:m@" + server[0])
                        .ask(chart("One").add(points("p", new double[] {1}, new double[] {1})), "What?"))
                .hasMessageContaining("16 MiB");

        refused("64 MiB an image", () -> Unpacking.unpack(Path.of("large.zip"), Path.of("images")));
        refused("20000 entries", () -> Unpacking.unpack(Path.of("many.zip"), Path.of("images")));
        refused("20000 entries", () -> Unpacking.unpack(Path.of("annotated.zip"), Path.of("images")));
        assertThat(Path.of("images")).doesNotExist();
    }

    private static void refused(String limit, ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(InputException.class).hasMessageContaining(limit);
    }
}
