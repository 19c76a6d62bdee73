package chartlayers.workbench.loop;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import chartlayers.scenes.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The operating system's lock on a folder, which ends with the process however that ends. */
final class FolderLock implements AutoCloseable {
    static final String FILE = ".lock";

    /** Closing a second channel to a file would drop this process's lock on it, so none is ever opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    static FolderLock acquire(Path folder) throws IOException {
        Path file = folder.toRealPath().resolve(FILE);
        if (HELD.add(file)) {
            FolderLock lock = null;
            try {
                var channel = FileChannel.open(file, CREATE, WRITE);
                if (channel.tryLock() == null) {
                    channel.close();
                } else {
                    lock = new FolderLock(file, channel);
                    return lock;
                }
            } finally {
                if (lock == null) {
                    HELD.remove(file);
                }
            }
        }
        throw new InputException("another command is working in " + folder + "; wait for it, or stop it");
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            HELD.remove(file);
        }
    }
}
