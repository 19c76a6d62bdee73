package chartlayers.scenes.dsl;

import chartlayers.scenes.NearMiss;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Drawing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The ways to change a scene while keeping its layout, so that every pixel which the change does not touch stays as it
 * was. Series go by their ids, and panels count from 0.
 */
public sealed interface Revisions permits Scene {
    /** The scene with its layout resolved and kept. */
    Scene pinned();

    /** With a series changed in every panel that has it, such as {@code withSeries("Cargo", s -> s.alpha(0.5))}. */
    default Scene withSeries(String id, UnaryOperator<Series> change) {
        Scene scene = pinned();
        String found = scene.series(id).id();
        return Facets.every(scene, facet -> Facets.series(facet, found, change));
    }

    /** With a series changed in one panel. */
    default Scene withSeries(int facet, String id, UnaryOperator<Series> change) {
        Scene scene = pinned();
        return Facets.one(
                scene, facet, panel -> Facets.series(panel, scene.series(id).id(), change));
    }

    /** Without a series. Grouped bars leave a gap, stacks and pies close up, and so do the legend's rows. */
    default Scene withoutSeries(String id) {
        return withSeries(id, series -> Copy.with(series, "removed", true));
    }

    /** With the series painted in an order, the rearmost first. Give every series of a panel. */
    default Scene withPaintOrder(List<String> ids) {
        Scene scene = pinned();
        List<String> found = ids.stream().map(id -> scene.series(id).id()).toList();
        return Facets.every(scene, facet -> {
            var here = found.stream()
                    .filter(id ->
                            facet.series().stream().anyMatch(each -> each.id().equals(id)))
                    .toList();
            return Facets.everySeries(facet, series -> {
                int place = here.indexOf(series.id());
                return place < 0
                        ? series
                        : Copy.with(series, "behind", place + 1 < here.size() ? here.get(place + 1) : null);
            });
        });
    }

    /** With series, slices or heatmap rows shown under other names, by id, all at once so that names can trade places. */
    default Scene withSeriesNames(Map<String, String> names) {
        Scene scene = pinned();
        var byId = new HashMap<String, String>();
        names.forEach((id, name) -> byId.put(scene.series(id).id(), name));
        return Facets.every(
                scene,
                facet -> Facets.everySeries(facet, each -> each.renamed(byId.getOrDefault(each.id(), each.name()))));
    }

    /** With categories or heatmap columns shown under other names, by id, all at once and in every panel. */
    default Scene withCategoryNames(Map<String, String> names) {
        Scene scene = pinned();
        List<String> ids = scene.facets().stream()
                .flatMap(facet -> facet.x().categories().stream())
                .distinct()
                .toList();
        names.keySet().forEach(id -> NearMiss.find("category", id, ids, each -> each));
        return Facets.every(scene, facet -> {
            Axis x = facet.x();
            var shown = IntStream.range(0, x.names().size())
                    .mapToObj(i ->
                            names.getOrDefault(x.categories().get(i), x.names().get(i)));
            return Copy.with(facet, "x", Copy.with(x, "names", shown.toList()));
        });
    }

    /** With the legend's rows in the order of these series. Its box holds any order. */
    default Scene withLegendOrder(List<String> ids) {
        Scene scene = pinned();
        var found = ids.stream().map(id -> scene.series(id).id()).toList();
        return Copy.with(scene, "legend", Copy.with(scene.legend(), "order", found));
    }

    /** With the legend shown at a position. The plot area stays, so a side with no room is refused; a corner never is. */
    default Scene withLegend(Position position) {
        Scene scene = pinned();
        scene = Copy.with(
                scene,
                "legend",
                new Legend(position, scene.legend().title(), scene.legend().order(), true));
        Layout layout = new Legends(scene).placed(scene.resolved());
        if (!Position.CORNERS.contains(position) && layout.legend().meets(layout.plots())) {
            throw Stage.LAYOUT.mistake("no room for the legend at the " + position + " of \"" + scene.title()
                    + "\"; add(legend(...)) lays the chart out afresh");
        }
        return Copy.with(scene, "layout", layout);
    }

    /** Without the legend of series. Its room stays empty. */
    default Scene withoutLegend() {
        Scene scene = pinned();
        return Copy.with(scene, "legend", Copy.with(scene.legend(), "shown", false));
    }

    /** Without the colorbar or size legend. Its room stays empty. */
    default Scene withoutKey() {
        Scene scene = pinned();
        return Copy.with(scene, "key", Copy.with(scene.key(), "shown", false));
    }

    /** With another radius for the largest bubble, in pixels; the others and the size legend follow. */
    default Scene withBubbleRadius(double pixels) {
        Scene scene = pinned();
        return Copy.with(scene, "key", scene.key().radius(pixels));
    }

    /** With another hole in a pie, as a share of its radius from 0 to 0.9. */
    default Scene withHole(double share) {
        return Facets.every(pinned(), facet -> Copy.with(facet, "hole", share));
    }

    /** Without any callout. */
    default Scene withoutCallouts() {
        return Facets.every(pinned(), facet -> Copy.with(facet, "callouts", List.of()));
    }

    /** With other reference lines and bands in a panel; each takes the place of the one at its index. */
    default Scene withRules(int facet, List<Rule> rules) {
        return Facets.one(pinned(), facet, panel -> Copy.with(panel, "rules", rules));
    }

    /** With the theme changed, such as {@code withTheme(t -> t.grid(Theme.Grid.NONE))}. */
    default Scene withTheme(UnaryOperator<Theme> change) {
        Scene scene = pinned();
        return Copy.with(scene, "theme", change.apply(scene.theme()));
    }

    /** With another range or other ticks on a panel's y axis. */
    default Scene withY(int facet, Scale scale) {
        return Facets.placement(pinned(), facet, "y", scale);
    }

    /** With another range or other ticks on a panel's numeric x axis. */
    default Scene withX(int facet, Scale scale) {
        return Facets.placement(pinned(), facet, "x", scale);
    }

    /** With another range for the colorbar or the size legend. */
    default Scene withKey(Scale scale) {
        Scene scene = pinned();
        return Copy.with(scene, "layout", Copy.with(scene.resolved(), "keyScale", scale));
    }

    /** With one text element changed, by its id, such as {@code withText("title", t -> t.size(30).colour(RED))}. */
    default Scene withText(String id, UnaryOperator<Restyle> change) {
        return withText(List.of(id), change);
    }

    /** With several text elements changed alike, by their ids. */
    default Scene withText(List<String> ids, UnaryOperator<Restyle> change) {
        Scene scene = pinned();
        Drawing drawing = scene.drawing();
        var restyles = new HashMap<>(scene.restyles());
        for (String id : ids) {
            Restyle restyle = change.apply(restyles.getOrDefault(id, Restyle.NONE));
            if (!restyles.containsKey(id) || drawing.find(id).isPresent()) {
                Soundness.checkRestyle(drawing.element(id), restyle);
            }
            restyles.put(id, restyle);
        }
        return Copy.with(scene, "restyles", restyles);
    }

    /** With a text element, such as {@code note/1}, moved to a corner of the plot area. */
    default Scene withTextIn(String id, Position corner) {
        if (!Position.CORNERS.contains(corner)) {
            throw Stage.SCENE.mistake("\"" + id + "\" can move to a corner of the plot area, not to its " + corner);
        }
        Scene scene = pinned();
        Box from = scene.drawing().element(id).bounds();
        Box to = corner.corner(scene.resolved().plots(), from.width(), from.height());
        return scene.withText(
                id, text -> text.moved(Math.rint(to.left() - from.left()), Math.rint(to.top() - from.top())));
    }
}
