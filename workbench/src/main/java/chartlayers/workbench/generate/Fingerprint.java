package chartlayers.workbench.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.Files;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** A SHA-256 hash of named contents, whatever the order in which they come. */
final class Fingerprint {
    private final Map<String, String> parts = new TreeMap<>();

    void add(String name, byte[] content) {
        parts.put(name, sha256(content));
    }

    /** Reads the file piece by piece, since a table can be hundreds of megabytes. */
    void add(String name, Path file) throws IOException {
        parts.put(name, Files.asByteSource(file.toFile()).hash(Hashing.sha256()).toString());
    }

    /** The hash of the list that {@code sha256sum} would print for the contents, in the order of their names. */
    String hex() {
        var list = new StringBuilder();
        parts.forEach(
                (name, hash) -> list.append(hash).append("  ").append(name).append('\n'));
        return sha256(list.toString().getBytes(UTF_8));
    }

    private static String sha256(byte[] content) {
        return Hashing.sha256().hashBytes(content).toString();
    }
}
