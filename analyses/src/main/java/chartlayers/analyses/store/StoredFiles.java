package chartlayers.analyses.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import chartlayers.analyses.tables.ArrowFiles;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** Writes files whole or not at all, and reads our versioned JSON. */
public final class StoredFiles {
    private static final String PARTIAL = ".chartlayers-partial";

    private StoredFiles() {}

    /** Writes to an open file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(FileChannel channel) throws IOException;
    }

    /** Writes beside the file and then renames, so that no reader ever sees half of it. */
    public static void publish(Path file, Content content) {
        Path partial = file.resolveSibling("." + UUID.randomUUID() + PARTIAL);
        try {
            try (var channel = FileChannel.open(partial, CREATE_NEW, WRITE)) {
                content.writeTo(channel);
                channel.force(false);
            }
            Files.move(partial, file, ATOMIC_MOVE);
        } catch (IOException e) {
            throw FileErrors.cannot("write " + file, e);
        } finally {
            partial.toFile().delete();
        }
    }

    public static void publish(Path file, byte[] bytes) {
        publish(file, channel -> Channels.newOutputStream(channel).write(bytes));
    }

    /** Publishes the rows as an Arrow file. */
    public static <R extends Record> void publishRows(Path file, Class<R> type, List<R> rows) {
        publish(file, channel -> ArrowFiles.write(channel, type, rows));
    }

    public static void publishJson(Path file, Object value) {
        publish(file, Json.pretty(value).getBytes(UTF_8));
    }

    /** Whether the file of this name is still being written, or its writer was killed. */
    public static boolean isPartial(String name) {
        return name.endsWith(PARTIAL);
    }

    /** Removes the files that a killed writer left unfinished in a folder. */
    public static void removePartials(Path folder) throws IOException {
        try (var partials = Files.newDirectoryStream(folder, ".*" + PARTIAL)) {
            for (Path partial : partials) {
                Files.delete(partial);
            }
        }
    }

    /** Reads a JSON file whose {@code format} is at most {@code newest}. */
    public static <T> T readJson(Path file, Class<T> type, int newest) {
        try {
            var tree = Json.MAPPER.readTree(file.toFile());
            int format = tree.path("format").asInt();
            if (format < 1) {
                throw new InputException(file + " was not written by ChartLayers: it has no format version");
            }
            if (format > newest) {
                throw new InputException(file + " has format version " + format
                        + ", and this ChartLayers reads up to version " + newest + "; use a newer release");
            }
            return Json.MAPPER.treeToValue(tree, type);
        } catch (JsonProcessingException e) {
            throw new InputException(file + " is damaged: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw FileErrors.cannot("read " + file, e);
        }
    }

    /** The file that a stored path names, which must not lead out of the folder, even through a link. */
    public static Path inside(Path folder, String relative) {
        try {
            Path root = folder.toRealPath();
            Path file = root.resolve(relative).normalize();
            if (!nearestExisting(file).toRealPath().startsWith(root)) {
                throw new InputException("\"" + relative + "\" leads outside " + folder);
            }
            return file;
        } catch (IOException e) {
            throw FileErrors.cannot("read " + folder, e);
        }
    }

    /** The path itself if it exists, and otherwise the nearest folder above it that does. */
    public static Path nearestExisting(Path path) {
        Path existing = path.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        return existing;
    }
}
