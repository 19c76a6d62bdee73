package chartlayers.workbench.models.hub;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A repository's files at one commit, each fetched when it is first asked for. */
public final class Snapshot {
    private final Repository repository;
    private final RepositoryCache cache;
    private final String commit;
    private volatile @Nullable String whyOffline;

    private Snapshot(Repository repository, RepositoryCache cache, String commit, @Nullable String whyOffline) {
        this.repository = repository;
        this.cache = cache;
        this.commit = commit;
        this.whyOffline = whyOffline;
    }

    /** The hub tells a revision's commit along with any file of it, so one must be named. */
    static Snapshot of(Repository repository, RepositoryCache cache, String revision, String file, boolean offline) {
        try {
            String whyOffline = offline ? "HF_HUB_OFFLINE or TRANSFORMERS_OFFLINE is set" : null;
            if (revision.matches(Repository.COMMIT)) {
                return new Snapshot(repository, cache, revision, whyOffline);
            }
            if (!offline) {
                try {
                    String commit = repository
                            .entry(revision, file)
                            .orElseThrow(
                                    () -> new InputException("the hub has no " + repository.name() + " with a " + file))
                            .commit();
                    cache.remember(revision, commit);
                    return new Snapshot(repository, cache, commit, null);
                } catch (HubUnreachableException e) {
                    whyOffline = e.getMessage();
                }
            }
            Optional<String> cached = cache.commit(revision);
            if (cached.isEmpty()) {
                throw new HubUnreachableException(repository.name() + " is not in the cache, and " + whyOffline);
            }
            return new Snapshot(repository, cache, cached.get(), whyOffline);
        } catch (IOException e) {
            throw unusable(cache, e);
        }
    }

    /** {@code OWNER/NAME}. */
    public String name() {
        return repository.name();
    }

    public String commit() {
        return commit;
    }

    /** A file that must be there, by its path in the snapshot: the files beside it keep their names. */
    public Path file(String file) {
        return find(file).orElseThrow(() -> lacks(file));
    }

    /** Empty if there is no such file or, with the hub out of reach, if the cache has none. */
    public Optional<Path> find(String file) {
        return find(file, Long.MAX_VALUE);
    }

    Optional<Path> find(String file, long mostBytes) {
        if (!file.matches("[^/\\\\.][^/\\\\:]*(/[^/\\\\.][^/\\\\:]*)*")) {
            throw new InputException(name() + " names a file outside itself: " + file);
        }
        Path path = cache.file(commit, file);
        if (!Files.exists(path) && whyOffline == null) {
            entry(file).ifPresent(entry -> fetch(file, entry, mostBytes));
        }
        return Optional.of(path).filter(Files::exists);
    }

    /** The error for something needed that {@link #find} did not find. */
    public RuntimeException lacks(String what) {
        return whyOffline == null
                ? new InputException(name() + " has no " + what)
                : new HubUnreachableException("the cache has no " + what + " of " + name() + ", and " + whyOffline);
    }

    private Optional<Repository.Entry> entry(String file) {
        try {
            return repository.entry(commit, file);
        } catch (HubUnreachableException e) {
            whyOffline = e.getMessage();
            return Optional.empty();
        }
    }

    private void fetch(String file, Repository.Entry entry, long mostBytes) {
        if (entry.size() > mostBytes) {
            throw new InputException(name() + "'s " + file + " is over the limit of " + (mostBytes >> 20) + " MiB");
        }
        try {
            repository.download(file, entry, cache.blob(entry.hash()));
            cache.link(commit, file, entry.hash());
        } catch (IOException e) {
            throw unusable(cache, e);
        }
    }

    private static UncheckedIOException unusable(RepositoryCache cache, IOException e) {
        Interrupts.check();
        return FileErrors.cannot("use the cache " + cache.folder() + " (HF_HOME moves it)", e);
    }
}
