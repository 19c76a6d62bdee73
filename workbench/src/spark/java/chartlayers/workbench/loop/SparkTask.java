package chartlayers.workbench.loop;

import chartlayers.analyses.store.Keyed;
import chartlayers.scenes.InputException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.VoidFunction;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * What an executor does with its share of the charts.
 *
 * @param permit a file among the journals that is there for as long as the coordinator wants the work done
 */
@SuppressWarnings("ArrayRecordComponent") // Tasks are never compared.
record SparkTask<I extends Keyed, R extends Record & Keyed>(
        byte[] job, String permit, CollectionAccumulator<Outcome<R>> outcomes)
        implements VoidFunction<Iterator<List<I>>> {

    /** Jobs by permit. An executor unpacks one once, so that its tasks share one loaded model. */
    static final Map<String, Job<?, ?>> UNPACKED = new ConcurrentHashMap<>();

    /** A failure goes back as a value, since Spark would answer an exception by paying for the request again. */
    record Outcome<R>(List<R> rows, @Nullable RuntimeException failure) implements Serializable {}

    @Override
    public void call(Iterator<List<I>> charts) {
        var rows = new ArrayList<R>();
        try {
            requirePermit();
            work(charts, rows);
            outcomes.add(new Outcome<>(rows, null));
        } catch (RuntimeException e) {
            outcomes.add(new Outcome<>(rows, e));
        }
    }

    private void work(Iterator<List<I>> charts, List<R> rows) {
        @SuppressWarnings("unchecked")
        var unpacked =
                (Job<I, R>) UNPACKED.computeIfAbsent(permit, key -> SerializationUtils.<Job<?, ?>>deserialize(job));
        Path journals = Objects.requireNonNull(Path.of(permit).getParent());
        // A task whose executor died has journalled some of its items already.
        var settled = new HashSet<String>();
        if (TaskContext.get().attemptNumber() > 0) {
            Journal.readAll(journals, unpacked.rowType(), row -> {
                if (RunLoop.isFinal(row)) {
                    settled.add(row.id());
                }
            });
        }
        try (var journal = new Journal(journals)) {
            charts.forEachRemaining(items -> {
                var rest = items.stream()
                        .filter(item -> !settled.contains(item.id()))
                        .toList();
                if (!rest.isEmpty()) {
                    unpacked.work(rest, row -> {
                        journal.append(row);
                        rows.add(row);
                        requirePermit();
                    });
                }
            });
        }
    }

    private void requirePermit() {
        if (!Files.exists(Path.of(permit))) {
            throw new InputException(
                    "a Spark worker cannot see " + Path.of(permit, "../..").normalize()
                            + "; it must be on a file system that all workers share, at the same path");
        }
    }
}
