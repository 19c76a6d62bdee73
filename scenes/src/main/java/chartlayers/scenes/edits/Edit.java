package chartlayers.scenes.edits;

import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.raster.Raster;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change to a chart: what an editor is given, and what it should return. Make one with
 * {@code scene.edit(recolor("Cargo", ORANGE))}.
 *
 * @param scene the chart after the change, which can be edited in turn
 * @param targets the ids of the edited elements
 * @param elementClass their class, or {@code background}
 * @param orderDecoy the reference with the wrong element in front
 * @param targetInFront whether the target is rightly the front one there
 * @param bindingDecoy the reference with the legend, colorbar, size legend or data labels left as they were
 * @param ocr {@code kept} for a text edit that keeps its words, {@code changed} for one that draws new ones
 * @param text the words that such an edit draws
 */
public record Edit(
        String instruction,
        Subtype subtype,
        Scene scene,
        Raster input,
        Raster reference,
        List<String> targets,
        String elementClass,
        Counts counts,
        @Nullable Raster orderDecoy,
        @Nullable Boolean targetInFront,
        @Nullable Raster bindingDecoy,
        @Nullable String ocr,
        @Nullable String text) {
    /**
     * The pixels that verify an edit's routes. A count is null where the edit is not on that route.
     *
     * @param changedPixels how many differ at all between input and reference
     * @param activePixels |V|, those that differ visibly
     * @param reorders whether a pair of marks changes its order
     * @param targetActive |T ∩ V|, those of V on the edited marks
     * @param overlapActive |O ∩ V|, those in their largest overlap with something else
     * @param partnerActive |D ∩ V|, those on their legend entry, colorbar, size legend or data labels
     */
    public record Counts(
            int changedPixels,
            int activePixels,
            boolean reorders,
            @Nullable Integer targetActive,
            @Nullable Integer overlapActive,
            @Nullable Integer partnerActive) {}

    /** What it tests: {@code reorder}, {@code visibility}, {@code binding} or {@code local}. */
    public EditFamily family() {
        return EditFamily.of(
                counts.reorders,
                counts.activePixels,
                counts.targetActive,
                counts.overlapActive,
                counts.partnerActive,
                EditFamily.OVERLAP_ACTIVE);
    }

    @Override
    public String toString() {
        return family() + " edit: " + instruction;
    }
}
