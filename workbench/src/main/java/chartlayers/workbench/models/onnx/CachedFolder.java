package chartlayers.workbench.models.onnx;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A folder that is filled once and appears whole or not at all, whoever else is after it or was killed filling it. */
final class CachedFolder {
    private CachedFolder() {}

    @FunctionalInterface
    interface Filler {
        void fill(Path folder) throws IOException;
    }

    static synchronized Path of(Path folder, Filler filler) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        Files.createDirectories(requireNonNull(folder.getParent()));
        try (var lock = FileChannel.open(Path.of(folder + ".lock"), CREATE, WRITE)) {
            lock.lock();
            if (!Files.isDirectory(folder)) {
                Path draft = Path.of(folder + ".draft");
                FileUtils.deleteDirectory(draft.toFile());
                try {
                    filler.fill(Files.createDirectory(draft));
                    Files.move(draft, folder, ATOMIC_MOVE);
                } finally {
                    FileUtils.deleteQuietly(draft.toFile());
                }
            }
        }
        return folder;
    }
}
