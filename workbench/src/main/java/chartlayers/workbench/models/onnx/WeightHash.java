package chartlayers.workbench.models.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.UserCache;
import chartlayers.scenes.InputException;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What identifies a model in a folder: its files' content, read again only when a file's size or time has changed. */
public final class WeightHash {
    private WeightHash() {}

    /** Sixteen hex digits for these files in this order, wherever they lie. */
    public static String of(List<Path> files) {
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
