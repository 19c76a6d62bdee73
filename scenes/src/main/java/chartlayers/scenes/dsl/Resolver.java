package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Lays a scene out. Headings, the legend and the key take what they need from the page's edges; each panel's labels are
 * then drawn and measured, and its plot area shrunk until they fit, whatever its coordinate system.
 */
final class Resolver {
    private static final double GAP = 22;
    private static final double LEAST_PLOT = 40;
    private static final int PASSES = 5;
    private static final Box NOWHERE = new Box(0, 0, 0, 0);

    private Resolver() {}

    static Layout layout(Scene scene) {
        Soundness.check(scene);
        Box body = new Headings(scene).body();
        Scale keyScale = Ranges.key(scene);
        var legends = new Legends(scene);
        var keys = new Keys(scene, keyScale);
        Box room = legends.leaves(body, GAP);
        if (keys.shown()) {
            room = new Box(
                    room.left(), room.top(), Math.min(room.right(), body.right() - keys.width() - GAP), room.bottom());
        }
        var bare = new Layout(body, List.of(), NOWHERE, 1, NOWHERE, keyScale, Map.of());
        Layout layout = keys.placed(legends.placed(panels(scene, bare, cells(scene, room))));
        boolean floats = scene.remarks().stream().anyMatch(remark -> remark.kind() == Kind.NOTE)
                || scene.facets().stream()
                        .anyMatch(facet ->
                                !facet.rules().isEmpty() || !facet.callouts().isEmpty());
        return floats && Soundness.outOfRange(scene, layout).isEmpty()
                ? Copy.with(layout, "spots", Spots.found(new Sketch(scene, layout).whole()))
                : layout;
    }

    private static List<Box> cells(Scene scene, Box room) {
        int count = scene.facets().size();
        int columns = scene.columns() > 0
                ? Math.min(count, scene.columns())
                : count <= 3 ? count : (int) Math.ceil(Math.sqrt(count));
        int rows = (count + columns - 1) / columns;
        double width = Math.floor((room.width() + GAP) / columns);
        double height = Math.floor((room.height() + GAP) / rows);
        return IntStream.range(0, count)
                .mapToObj(i -> Box.sized(
                        room.left() + i % columns * width,
                        room.top() + Math.floorDiv(i, columns) * height,
                        width - GAP,
                        height - GAP))
                .toList();
    }

    /** Every panel gets the same margins, so that their plot areas line up. */
    private static Layout panels(Scene scene, Layout bare, List<Box> cells) {
        List<Placements> panels = IntStream.range(0, cells.size())
                .mapToObj(i -> new Placements(scene.facets().get(i), scene.theme(), cells.get(i)))
                .toList();
        Box margins = NOWHERE;
        for (int pass = 1; ; pass++) {
            var places = new ArrayList<Placement>();
            for (int i = 0; i < cells.size(); i++) {
                places.add(panels.get(i).in(inset(scene, cells.get(i), margins)));
            }
            Layout layout = Copy.with(bare, "facets", places);
            Box needed = margins;
            for (int i = 0; i < cells.size(); i++) {
                Box area = places.get(i).area();
                Box ink = new Sketch(scene, layout).extent(i);
                needed = needed.union(new Box(
                        Math.floor(ink.left() - area.left()),
                        Math.floor(ink.top() - area.top()),
                        Math.ceil(ink.right() - area.right()),
                        Math.ceil(ink.bottom() - area.bottom())));
            }
            if (needed.equals(margins) || pass == PASSES) {
                return layout;
            }
            margins = needed;
        }
    }

    /** Margins are a box about the origin: how far ink reaches past each side of a plot area. */
    private static Box inset(Scene scene, Box cell, Box margins) {
        var area = new Box(
                        cell.left() - margins.left(),
                        cell.top() - margins.top(),
                        cell.right() - margins.right(),
                        cell.bottom() - margins.bottom())
                .snapped();
        if (area.width() < LEAST_PLOT || area.height() < LEAST_PLOT) {
            throw Stage.LAYOUT.mistake("the text and legend of " + scene + " leave no room for its plot area at "
                    + scene.width() + "x" + scene.height() + "; enlarge it with size(width, height), or shorten them");
        }
        return area;
    }
}
