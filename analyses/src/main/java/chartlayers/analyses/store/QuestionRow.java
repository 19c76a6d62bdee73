package chartlayers.analyses.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code questions.arrow}.
 *
 * @param family {@code attribution}, {@code binding} or {@code visibility}
 * @param style "named" or "twin"
 * @param twins the id of its twin set
 * @param answer the right choice, counting from 0
 * @param element the id of the element asked about
 * @param layer that element's layer: {@code reference}, {@code data}, {@code text} or {@code dependent}
 * @param partner the id of its bound partner, or of the other element of its pair
 * @param relation the kind of binding or of overlap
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
        boolean heldOut)
        implements Item {}
