package chartlayers.analyses.store;

import chartlayers.analyses.statistics.Bootstrap;
import java.util.Collection;

/** An item beside what a run made of it. */
public sealed interface Outcome permits Answered, Edited {
    String MATCHED = "matched";

    Item item();

    Result result();

    /** The headline score in percent: 100 or 0 for an answer, and mIoU for an edit. */
    double score();

    /** The family that an item counts in. A matched edit is a control for another, and would distort its own. */
    static String familyOf(Item item) {
        return item instanceof EditRow edit && edit.matched() != null ? MATCHED : item.family();
    }

    /** Draws of these outcomes' charts within their paradigms. */
    static Bootstrap<Outcome> bootstrap(Collection<? extends Outcome> outcomes) {
        return Bootstrap.over(
                outcomes,
                outcome -> outcome.item().chart(),
                outcome -> outcome.item().paradigm());
    }
}
