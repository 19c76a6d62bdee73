package chartlayers.scenes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Failures of the file system in words. The JDK's own message is often a path alone, with the cause in its type. */
public final class FileErrors {
    private FileErrors() {}

    /** For a file of ours, such as {@code cannot("write " + file, e)}. */
    public static UncheckedIOException cannot(String action, IOException cause) {
        return new UncheckedIOException(message(action, cause), cause);
    }

    /** The same for a file that the user named, and so can mend. */
    public static InputException refused(String action, IOException cause) {
        return new InputException(message(action, cause), cause);
    }

    private static String message(String action, IOException cause) {
        return "cannot " + action + ": " + reason(cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (cause instanceof FileAlreadyExistsException existing) {
            return existing.getFile() + " is in the way";
        }
        String reason = cause instanceof FileSystemException other ? other.getReason() : cause.getMessage();
        return reason == null ? cause.toString() : reason;
    }
}
