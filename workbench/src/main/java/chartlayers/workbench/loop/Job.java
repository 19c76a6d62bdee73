package chartlayers.workbench.loop;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.counting;

import chartlayers.analyses.store.Keyed;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collector;

/**
 * Work that turns each item into one row with the same id. Several threads share one job, and a cluster gets one copy
 * for each executor, so it holds paths as absolute strings.
 */
public interface Job<I extends Keyed, R extends Record & Keyed> extends Serializable {
    /** What the progress bar calls it. */
    String title();

    Class<R> rowType();

    /** Items with the same key are worked together, so that what they share is prepared once. */
    String chartOf(I item);

    /** Works one chart's unfinished items in order, handing over each row before it begins the next item. */
    void work(List<I> items, Consumer<R> done);

    /** A few words on the rows so far, such as their accuracy, for the progress bar. It keeps no row. */
    default Collector<R, ?, String> summary() {
        return collectingAndThen(counting(), rows -> "");
    }
}
