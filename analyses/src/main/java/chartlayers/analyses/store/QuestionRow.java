package chartlayers.analyses.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code questions.arrow}.
 *
 * @param family {@code attribution}, {@code binding} or {@code visibility}
 * @param style "named" or "twin"
 * @param twins the id of its twin set
 * @param answer the right choice, counting from 0
 * @param element the id of the element asked about; of a pair, the front one
 * @param layer that element's layer: {@code reference}, {@code data}, {@code text} or {@code dependent}
 * @param partner the id of its bound partner, or of the other element of its pair
 * @param relation the kind of binding or of overlap; for an attribution twin, {@code inside} if all four rings are in
 *     the plot area and otherwise {@code anywhere}
 * @param view how a twin's image differs from its chart, as JSON: shifted names, swapped marks and the ring
 */
public record QuestionRow(
        String id,
        String chart,
        String split,
        String paradigm,
        String family,
        String style,
        @Nullable String twins,
        String question,
        List<String> choices,
        int answer,
        String image,
        @Nullable Integer overlapPixels,
        @Nullable Double overlapRatio,
        @Nullable String cue,
        @Nullable Double alpha,
        String element,
        String elementClass,
        String layer,
        @Nullable String partner,
        @Nullable String partnerLayer,
        @Nullable String relation,
        String wording,
        boolean heldOut,
        @Nullable String view)
        implements Item {
    /** With the right choice moved to a position, and the others in the order that they had. */
    public QuestionRow withAnswerAt(int position) {
        var moved = new ArrayList<>(choices);
        moved.add(position, moved.remove(answer));
        return new QuestionRow(
                id,
                chart,
                split,
                paradigm,
                family,
                style,
                twins,
                question,
                List.copyOf(moved),
                position,
                image,
                overlapPixels,
                overlapRatio,
                cue,
                alpha,
                element,
                elementClass,
                layer,
                partner,
                partnerLayer,
                relation,
                wording,
                heldOut,
                view);
    }
}
