package chartlayers.workbench.loop;

import chartlayers.analyses.store.Keyed;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Spreads charts over workers, each of which appends to a {@link Journal} of its own. */
interface Scheduler {
    /**
     * Returns when every row is in a journal, and throws the first failure otherwise.
     *
     * @param seen told of rows as they are finished, from any thread
     */
    <I extends Keyed, R extends Record & Keyed> void run(
            Job<I, R> job, List<List<I>> charts, Path journals, Consumer<R> seen);
}
