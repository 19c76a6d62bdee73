package chartlayers.analyses;

import java.nio.file.Path;
import java.util.Optional;

/** The user's cache folder, since the install folder may be read-only. */
public final class UserCache {
    private UserCache() {}

    /** A path in it; nothing is created. */
    public static Path resolve(String name) {
        return Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache"))
                .resolve("chartlayers")
                .resolve(name);
    }
}
