package chartlayers.workbench.loop;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.store.Result;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** One worker's finished rows, a line of JSON each. It uses streams, since an interrupt would close a channel. */
final class Journal implements AutoCloseable {
    /** A result that took longer than this is worth a wait for the disk itself, which guards it against a power cut. */
    private static final long COSTLY_NANOS = Duration.ofMillis(100).toNanos();

    private static final ObjectMapper READER =
            Json.MAPPER.copy().registerModule(new SimpleModule().addDeserializer(String.class, new SharedStrings()));

    private final Path file;
    private final FileOutputStream out;
    private long lastWrite = System.nanoTime();

    Journal(Path folder) {
        file = folder.resolve(System.currentTimeMillis() + "-" + UUID.randomUUID() + ".jsonl");
        try {
            out = new FileOutputStream(file.toFile());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void append(Record row) {
        try {
            byte[] json = Json.MAPPER.writeValueAsBytes(row);
            byte[] line = Arrays.copyOf(json, json.length + 1);
            line[json.length] = '\n';
            out.write(line);
            if (row instanceof Result && System.nanoTime() - lastWrite > COSTLY_NANOS) {
                out.getFD().sync();
            }
            lastWrite = System.nanoTime();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private UncheckedIOException failure(IOException e) {
        return FileErrors.cannot("write " + file, e);
    }

    /** A folder's journals, oldest first. */
    static List<Path> in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (var files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    static <R> void readAll(Path folder, Class<R> type, Consumer<R> rows) {
        try {
            for (Path file : in(folder)) {
                read(file, type, rows);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read " + folder, e);
        }
    }

    private static <R> void read(Path file, Class<R> type, Consumer<R> rows) throws IOException {
        var reader = READER.readerFor(type);
        try (var lines = new BufferedReader(new InputStreamReader(new FileInputStream(file.toFile()), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                try {
                    rows.accept(reader.readValue(line));
                } catch (JsonProcessingException torn) {
                    // A kill or a full disk cut this line short, so its item is done again.
                }
            }
        }
    }

    /** Rows repeat their split, family and file names, and a copy for each would be most of the heap. */
    private static final class SharedStrings extends StringDeserializer {
        private static final long serialVersionUID = 1L;

        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return super.deserialize(parser, context).intern();
        }
    }
}
