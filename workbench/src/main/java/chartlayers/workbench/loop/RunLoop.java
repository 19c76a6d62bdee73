package chartlayers.workbench.loop;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The one loop behind every long command. It locks a folder, finds the items that have no final row, schedules them,
 * and merges the workers' journals. The caller publishes the rows and then discards the journals:
 *
 * <pre>
 * try (var loop = RunLoop.lock(folder)) {
 *     publish(loop.complete(job, items, List.of(), schedule));
 *     loop.discardJournals();
 * }
 * </pre>
 */
public final class RunLoop implements AutoCloseable {
    private static final String JOURNALS = ".journals";

    private final Path journals;
    private final FolderLock lock;

    private RunLoop(Path folder, FolderLock lock) {
        this.journals = folder.toAbsolutePath().resolve(JOURNALS);
        this.lock = lock;
    }

    /** Creates the folder if need be, and refuses it if another command is working there. */
    public static RunLoop lock(Path folder) {
        try {
            Path existing = StoredFiles.nearestExisting(folder);
            if (!Files.isDirectory(existing)) {
                throw new InputException(existing + " is a file, not a folder");
            } else if (!Files.isWritable(existing)) {
                throw new InputException("no permission to write in " + existing);
            } else if (!Files.exists(folder)) {
                Files.createDirectories(folder);
            }
            var loop = new RunLoop(folder, FolderLock.acquire(folder));
            StoredFiles.removePartials(folder);
            return loop;
        } catch (IOException e) {
            throw FileErrors.cannot("work in " + folder, e);
        }
    }

    /** Whether the folder is absent, or holds only what a command leaves that was killed as it began. */
    public static boolean isVacant(Path folder) {
        if (!Files.isDirectory(folder)) {
            return !Files.exists(folder);
        }
        try (var files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .allMatch(name -> name.equals(FolderLock.FILE) || StoredFiles.isPartial(name));
        } catch (IOException e) {
            throw FileErrors.cannot("read " + folder, e);
        }
    }

    /**
     * Works every item that has no row, or whose {@link Result} got no reply.
     *
     * @param published rows whose journals were discarded earlier
     * @return one row for each item, in the items' order
     */
    public <I extends Keyed, R extends Record & Keyed> List<R> complete(
            Job<I, R> job, List<I> items, List<R> published, Schedule schedule) {
        workUnsettled(job, items, published, schedule);
        List<R> rows = rowsSoFar(job, items, published);
        if (rows.size() != items.size()) {
            throw new IllegalStateException(
                    job.title() + " gave " + rows.size() + " rows for " + items.size() + " items");
        }
        return rows;
    }

    /** It stands apart so that the earlier rows are let go before all are read again. */
    private <I extends Keyed, R extends Record & Keyed> void workUnsettled(
            Job<I, R> job, List<I> items, List<R> published, Schedule schedule) {
        List<R> settled = rowsSoFar(job, items, published).stream()
                .filter(RunLoop::isFinal)
                .toList();
        if (settled.size() == items.size()) {
            return;
        }
        Set<String> settledIds = settled.stream().map(Keyed::id).collect(toSet());
        var charts = items.stream()
                .filter(item -> !settledIds.contains(item.id()))
                .collect(groupingBy(job::chartOf, LinkedHashMap::new, toList()));
        Scheduler scheduler = schedule.scheduler();
        try (var tally = new Tally<>(job, settled, items.size())) {
            scheduler.run(job, List.copyOf(charts.values()), Files.createDirectories(journals), tally::add);
        } catch (IOException e) {
            throw FileErrors.cannot("write " + journals, e);
        }
    }

    /** The published and journalled rows in the items' order. Of an item's rows the first reply wins. */
    public <I extends Keyed, R extends Record & Keyed> List<R> rowsSoFar(
            Job<I, R> job, List<I> items, List<R> published) {
        var byId = new HashMap<String, R>();
        Consumer<R> merge = row -> byId.merge(row.id(), row, (first, later) -> isFinal(first) ? first : later);
        published.forEach(merge);
        Journal.readAll(journals, job.rowType(), merge);
        return items.stream()
                .map(item -> byId.get(item.id()))
                .filter(Objects::nonNull)
                .toList();
    }

    static boolean isFinal(Keyed row) {
        return !(row instanceof Result result) || result.replied();
    }

    /** Call it once their rows are published. */
    public void discardJournals() {
        try {
            for (Path journal : Journal.in(journals)) {
                Files.delete(journal);
            }
            Files.deleteIfExists(journals);
        } catch (IOException e) {
            throw FileErrors.cannot("remove " + journals, e);
        }
    }

    /** Removes the folder too, if nothing else is left in it. */
    public void discardIfVacant() {
        discardJournals();
        Path folder = Objects.requireNonNull(journals.getParent());
        if (isVacant(folder) && folder.resolve(FolderLock.FILE).toFile().delete()) {
            folder.toFile().delete();
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
