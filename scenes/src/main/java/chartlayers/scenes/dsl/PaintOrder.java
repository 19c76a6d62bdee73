package chartlayers.scenes.dsl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Series are painted in the order that they were added, except that each waits for those that are behind it. */
final class PaintOrder {
    private PaintOrder() {}

    static List<Series> of(List<Series> series) {
        if (series.stream().allMatch(each -> each.behind() == null)) {
            return series;
        }
        Map<String, Series> byId = series.stream().collect(Collectors.toMap(Series::id, each -> each));
        var order = new ArrayList<Series>();
        var placed = new HashSet<String>();
        for (Series each : series) {
            refuseCycle(each, byId);
            place(each, series, placed, order);
        }
        return order;
    }

    private static void place(Series next, List<Series> series, Set<String> placed, List<Series> order) {
        if (placed.add(next.id())) {
            series.stream()
                    .filter(each -> next.id().equals(each.behind()))
                    .forEach(each -> place(each, series, placed, order));
            order.add(next);
        }
    }

    private static void refuseCycle(Series start, Map<String, Series> byId) {
        var chain = new LinkedHashSet<String>();
        for (Series at = start; at != null; at = byId.get(at.behind())) {
            if (!chain.add(at.id())) {
                throw Stage.SCENE.mistake("a cycle of behind: \"" + String.join("\" is behind \"", chain)
                        + "\" is behind \"" + at.id() + "\"");
            }
        }
    }
}
