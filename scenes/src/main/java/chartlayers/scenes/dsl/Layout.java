package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Xy;
import java.util.List;
import java.util.Map;

/**
 * Every decision about place and scale, made once. Edits keep it, so the pixels that they do not touch stay the same.
 *
 * @param body the page less its margins, headings and footnotes
 * @param legend the legend's box
 * @param key the box of the colorbar or size legend
 * @param keyScale the range of cells' values or of bubbles' sizes
 * @param spots where notes, callouts and reference labels found room, by id, as offsets from what they point at
 */
public record Layout(
        Box body,
        List<Placement> facets,
        Box legend,
        int legendColumns,
        Box key,
        Scale keyScale,
        Map<String, Xy> spots) {
    public Layout {
        facets = List.copyOf(facets);
        spots = Map.copyOf(spots);
    }

    /** The box around every panel's plot area. */
    public Box plots() {
        return facets.stream().map(Placement::area).reduce(Box::union).orElseThrow();
    }
}
