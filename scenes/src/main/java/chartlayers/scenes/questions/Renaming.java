package chartlayers.scenes.questions;

import chartlayers.scenes.dsl.Scene;
import java.util.List;
import java.util.Map;

/**
 * Other names for a scene's series or categories, by id.
 *
 * @param legend the series in the order of the legend's rows, or empty to leave it
 */
public record Renaming(Map<String, String> series, Map<String, String> categories, List<String> legend) {
    Scene of(Scene scene) {
        Scene named = scene.withSeriesNames(series).withCategoryNames(categories);
        return legend.isEmpty() ? named : named.withLegendOrder(legend);
    }
}
