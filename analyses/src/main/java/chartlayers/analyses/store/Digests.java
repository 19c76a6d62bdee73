package chartlayers.analyses.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.UserCache;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Sixteen hex digits of SHA-256, which stand for something longer in an identity or a file's name. */
public final class Digests {
    private Digests() {}

    public static String ofText(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 16);
    }

    /** Equal values give equal digits, whatever the order of their maps. */
    public static String ofJson(Object value) {
        return ofText(Json.line(value));
    }

    /** Of these files' content in this order, wherever they lie. A file is read again only if its size or time changed. */
    public static String ofFiles(List<Path> files) {
        var all = Hashing.sha256().newHasher();
        for (Path file : files) {
            try {
                all.putString(remembered(file), UTF_8);
            } catch (IOException e) {
                throw new InputException("cannot read " + file + ": " + e, e);
            }
        }
        return all.hash().toString().substring(0, 16);
    }

    private static String remembered(Path file) throws IOException {
        String state = file.toRealPath() + " " + Files.size(file) + " " + Files.getLastModifiedTime(file);
        Path note = Files.createDirectories(UserCache.resolve("hashes"))
                .resolve(Hashing.sha256().hashString(state, UTF_8).toString());
        String known = Files.exists(note) ? Files.readString(note) : "";
        if (known.length() == 64) {
            return known;
        }
        String hash = MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
        Files.writeString(note, hash);
        return hash;
    }
}
