package chartlayers.analyses.images;

import chartlayers.analyses.UserCache;
import chartlayers.analyses.store.StoredFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.opencv.core.Core;

/** OpenCV's native library. Its own loader unpacks 65 MB at every start; this one does so once for each user. */
final class OpenCv {
    private static volatile boolean loaded;

    private OpenCv() {}

    /** Call this before using any class of OpenCV. */
    static void load() {
        if (!loaded) {
            loadOnce();
        }
    }

    private static synchronized void loadOnce() {
        if (loaded) {
            return;
        }
        String name = platform() + "/" + System.mapLibraryName(Core.NATIVE_LIBRARY_NAME);
        Path library = UserCache.resolve("opencv/" + name).toAbsolutePath();
        if (!Files.exists(library)) {
            unpack("/nu/pattern/opencv/" + name, library);
        }
        System.load(library.toString());
        Core.setNumThreads(0); // We run one item on each core already.
        loaded = true;
    }

    private static void unpack(String resource, Path library) {
        try (var packed = Core.class.getResourceAsStream(resource)) {
            if (packed == null) {
                throw new UnsupportedOperationException("OpenCV has no native library for " + platform());
            }
            Files.createDirectories(library.getParent());
            StoredFiles.publish(library, channel -> packed.transferTo(Channels.newOutputStream(channel)));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot unpack OpenCV to " + library + "; set XDG_CACHE_HOME to a folder that can be written", e);
        }
    }

    private static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch");
        return (system.startsWith("mac") ? "osx" : system.startsWith("windows") ? "windows" : system) + "/"
                + switch (processor) {
                    case "amd64" -> "x86_64";
                    case "aarch64" -> "ARMv8";
                    default -> processor;
                };
    }
}
