package chartlayers.scenes.paradigms;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Facet;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.raster.Support;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds the text that a reader would stumble on, and takes away what a chart can do without. */
final class Legibility {
    private Legibility() {}

    /** The scene, pinned, less the labels, callouts and references that cannot be read; nothing if other text is at fault. */
    static Optional<Scene> mended(Scene unpinned) {
        Scene scene = unpinned.pinned();
        for (List<Element> bad = illegible(scene.drawing()); !bad.isEmpty(); bad = illegible(scene.drawing())) {
            for (Element element : bad) {
                Datum datum = element.datum();
                if (element.kind() == Kind.CALLOUT) {
                    scene = scene.withoutCallouts();
                } else if (element.kind() == Kind.REFERENCE_LABEL) {
                    scene = scene.withRules(0, List.of());
                } else if (element.layer() == Layer.DEPENDENT && datum != null && datum.index() != Datum.ALL) {
                    scene = withoutLabel(scene, datum);
                } else {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(scene);
    }

    /** The text that is clipped, collides, or lies across a mark that is not its own. */
    static List<Element> illegible(Drawing drawing) {
        var bad = new LinkedHashSet<Element>();
        drawing.faults().forEach(fault -> bad.add(drawing.element(fault.element())));
        List<Element> marks = marks(drawing);
        List<Box> bounds = marks.stream().map(Element::bounds).toList();
        for (Element element : drawing.elements()) {
            Text text = element.text();
            if (text != null && (element.layer() != Layer.REFERENCE || element.kind() == Kind.REFERENCE_LABEL)) {
                Box box = text.bounds().grown(element.kind() == Kind.CALLOUT ? 7 : 1.5);
                Support pixels = box.pixels();
                for (int i = marks.size() - 1; i >= 0; i--) {
                    int covered =
                            bounds.get(i).meets(box) ? marks.get(i).support().shared(pixels) : 0;
                    if (covered > 0) {
                        if (covered < pixels.size()
                                || !Objects.equals(marks.get(i).datum(), element.datum())
                                || element.datum() == null) {
                            bad.add(element);
                        }
                        break;
                    }
                }
            }
        }
        return List.copyOf(bad);
    }

    /** Whether a box, with some air around it, touches no mark and no text. */
    static boolean clear(Drawing drawing, Box box) {
        Box airy = box.grown(8);
        Support pixels = airy.pixels();
        return marks(drawing).stream()
                        .noneMatch(mark ->
                                mark.bounds().meets(airy) && mark.support().shared(pixels) > 0)
                && drawing.elements().stream()
                        .noneMatch(element ->
                                element.text() != null && element.bounds().meets(airy));
    }

    private static List<Element> marks(Drawing drawing) {
        return drawing.filter(element -> element.layer() == Layer.DATA || element.kind() == Kind.REFERENCE_LINE)
                .elements();
    }

    /** Marks in ranks are labelled all or not at all, since a gap would look like a mistake. */
    private static Scene withoutLabel(Scene scene, Datum datum) {
        Facet facet = scene.facets().get(datum.facet());
        boolean flat = facet.coordinates() == Coordinates.CARTESIAN || facet.coordinates() == Coordinates.HORIZONTAL;
        Mark mark = facet.series().stream()
                .filter(each -> each.id().equals(datum.series()))
                .findFirst()
                .orElseThrow()
                .mark();
        if (flat
                && !facet.stacked()
                && (mark == Mark.BARS || mark == Mark.CELLS || mark == Mark.BINS || mark == Mark.BOXES)) {
            Scene bare = scene;
            for (Series series : facet.series()) {
                bare = series.labels().isEmpty() ? bare : bare.withSeries(series.id(), Series::unlabelled);
            }
            return bare;
        }
        return scene.withSeries(
                datum.facet(),
                datum.series(),
                series -> series.labelled(
                        series.labels().stream().filter(i -> i != datum.index()).toList()));
    }
}
