package chartlayers.analyses.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code edits.arrow}. The counts are null where the edit is not on that route, and let a sweep assign
 * families anew without rendering.
 *
 * @param family "reorder", "visibility", "binding" or "local"
 * @param variant which scaling of the same edit this is, from 0
 * @param targets the ids of the edited elements
 * @param changedPixels how many pixels differ at all between input and reference
 * @param activePixels |V|
 * @param targetActive |T ∩ V|
 * @param overlapActive |O ∩ V|
 * @param partnerActive |D ∩ V|
 * @param orderDecoy the image with the wrong element in front
 * @param targetInFront whether the target is the front one of that pair
 * @param bindingDecoy the image with the partner left as it was
 * @param matched the id of the edit that this one repeats without the other element or the partner
 * @param ocr {@code kept} for a text edit that keeps its words, {@code changed} for one that draws new ones
 * @param text the words drawn by such an edit
 */
public record EditRow(
        String id,
        String chart,
        String split,
        String paradigm,
        String family,
        String category,
        String subtype,
        String instruction,
        String input,
        String reference,
        int variant,
        List<String> targets,
        String elementClass,
        int changedPixels,
        int activePixels,
        boolean reorders,
        @Nullable Integer targetActive,
        @Nullable Integer overlapActive,
        @Nullable Integer partnerActive,
        @Nullable String orderDecoy,
        @Nullable Boolean targetInFront,
        @Nullable String bindingDecoy,
        @Nullable String matched,
        @Nullable String ocr,
        @Nullable String text,
        boolean heldOut)
        implements Item {}
