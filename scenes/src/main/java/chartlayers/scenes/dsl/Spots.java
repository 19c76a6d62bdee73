package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.raster.Support;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds room for the text that floats in a plot area: notes, callouts and the labels of reference lines. */
final class Spots {
    /**
     * Text that has no place yet.
     *
     * @param origin what it points at; it follows this when an edit moves it
     * @param clearance how far it would keep from marks and other words
     * @param choices where it could go, the best first
     */
    record Request(String id, Xy origin, double clearance, List<Box> choices) {}

    /** How far notes keep from the sides of a plot area. */
    static final double INSET = 14;

    /** How much worse it is to cover a mark or words than a grid line. */
    private static final int WEIGHT = 1000;

    private Spots() {}

    static Map<String, Xy> found(Sketch sketch) {
        var solid = new ArrayList<Support>();
        var faint = new ArrayList<Support>();
        for (Element element : sketch.drawing().elements()) {
            if (element.text() != null) {
                solid.add(element.bounds().grown(3).pixels());
            } else if (element.layer() != Layer.REFERENCE || element.kind() == Kind.REFERENCE_LINE) {
                solid.add(element.support());
            } else if (element.kind() != Kind.PANE || !(element.outline() instanceof Box)) {
                faint.add(element.support());
            }
        }
        Support taken = Support.union(solid);
        Support guides = Support.union(faint);
        var spots = new HashMap<String, Xy>();
        for (Request request : sketch.requests()) {
            Box best = request.choices.get(0);
            long least = Long.MAX_VALUE;
            for (int i = 0; i < request.choices.size() && least > 0; i++) {
                Box choice = request.choices.get(i);
                long cost = (long) WEIGHT
                                * taken.shared(choice.grown(request.clearance).pixels())
                        + guides.shared(choice.grown(3).pixels());
                if (cost < least) {
                    least = cost;
                    best = choice;
                }
            }
            spots.put(
                    request.id,
                    new Xy(Math.rint(best.left() - request.origin.x()), Math.rint(best.top() - request.origin.y())));
            taken = taken.or(best.grown(request.clearance).pixels());
        }
        return spots;
    }

    /** Boxes of some size all over an area: from the top down, and in each row from the sides inwards. */
    static List<Box> anywhere(Box area, double width, double height) {
        Box inner = area.grown(-INSET);
        var choices = new ArrayList<Box>();
        for (double top = inner.top();
                choices.isEmpty() || top + height <= inner.bottom();
                top += Math.max(9, area.height() / 80)) {
            for (double share : new double[] {0, 1, 0.15, 0.85, 0.3, 0.7, 0.5}) {
                choices.add(Box.sized(
                        Math.rint(inner.left() + share * (inner.width() - width)), Math.rint(top), width, height));
            }
        }
        return choices;
    }

    /** The choices that are inside an area, or all of them if none is. */
    static List<Box> inside(Box area, List<Box> choices) {
        var kept = choices.stream().filter(area.grown(-2)::contains).toList();
        return kept.isEmpty() ? choices : kept;
    }
}
