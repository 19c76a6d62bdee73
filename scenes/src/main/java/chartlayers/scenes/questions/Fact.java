package chartlayers.scenes.questions;

import chartlayers.scenes.drawing.Element;
import org.jspecify.annotations.Nullable;

/**
 * What a question asks about, fixed before any wording.
 *
 * @param element the element to attribute, the mark of a binding, or the front one of a pair
 * @param partner the mark's partner, or the rear one of the pair
 * @param relation the kind of binding or overlap; for an attribution twin, {@code inside} if its set's four rings are
 *     in the plot area and otherwise {@code anywhere}
 * @param cue what shows a pair's order
 */
public record Fact(
        String family,
        Element element,
        @Nullable Element partner,
        @Nullable String relation,
        @Nullable Cue cue) {}
