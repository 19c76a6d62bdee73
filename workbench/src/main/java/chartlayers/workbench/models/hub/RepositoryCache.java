package chartlayers.workbench.models.hub;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;

/** One repository's folder in the cache, laid out as Python's client lays it out. */
record RepositoryCache(Path folder) {
    Path blob(String hash) {
        return folder.resolve("blobs").resolve(hash);
    }

    Path file(String commit, String file) {
        return folder.resolve("snapshots").resolve(commit).resolve(file);
    }

    /** The commit that a branch or tag last stood for. */
    Optional<String> commit(String revision) throws IOException {
        Path ref = ref(revision);
        return Files.isRegularFile(ref)
                ? Optional.of(Files.readString(ref).strip()).filter(commit -> commit.matches(Repository.COMMIT))
                : Optional.empty();
    }

    void remember(String revision, String commit) throws IOException {
        if (!commit(revision).equals(Optional.of(commit))) {
            Path draft = withParent(folder.resolve("." + UUID.randomUUID()));
            Files.move(Files.writeString(draft, commit), withParent(ref(revision)), ATOMIC_MOVE);
        }
    }

    void link(String commit, String file, String hash) throws IOException {
        Path link = withParent(file(commit, file));
        try {
            Files.createSymbolicLink(link, requireNonNull(link.getParent()).relativize(blob(hash)));
        } catch (FileAlreadyExistsException e) {
            // Another process has made it, or it had only lost its blob.
        } catch (FileSystemException | UnsupportedOperationException noLinksHere) {
            Files.move(blob(hash), link, ATOMIC_MOVE);
        }
    }

    private Path ref(String revision) {
        return folder.resolve("refs").resolve(revision);
    }

    private static Path withParent(Path file) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return file;
    }
}
