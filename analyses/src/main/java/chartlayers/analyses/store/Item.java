package chartlayers.analyses.store;

import java.util.List;

/** A question or an edit of a benchmark. */
public interface Item extends Keyed {
    List<String> SPLITS = List.of("train", "validation", "test");

    /** The chart's id, such as {@code line-0012}, which is its folder's name too. */
    String chart();

    /** {@code train}, {@code validation} or {@code test}. */
    String split();

    String paradigm();

    String family();

    /** Whether its paradigm, theme, topic or wording is kept for the test split alone. */
    boolean heldOut();
}
