package chartlayers.scenes.paradigms;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.dsl.Facet;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.raster.Support;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the text that a reader would stumble on, and takes away what a chart can do without. */
final class Legibility {
    /** A label this many pixels from a mark could be its label. */
    private static final double AMBIGUOUS = 12;

    private static final Set<Kind> BACKDROP = EnumSet.of(Kind.PANE, Kind.GRID_LINE, Kind.REFERENCE_BAND);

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

    /** The text that is clipped, collides, lies across a mark, or could be taken for another mark's label. */
    static List<Element> illegible(Drawing drawing) {
        var bad = new LinkedHashSet<Element>();
        drawing.faults().forEach(fault -> bad.add(drawing.element(fault.element())));
        List<Element> marks = marks(drawing);
        List<Box> bounds = marks.stream().map(Element::bounds).toList();
        for (Element element : drawing.elements()) {
            Text text = element.text();
            if (text != null && (element.layer() != Layer.REFERENCE || element.kind() == Kind.REFERENCE_LABEL)) {
                Box box = text.bounds();
                Box around = box.grown(AMBIGUOUS);
                var near = IntStream.range(0, marks.size())
                        .filter(i -> bounds.get(i).meets(around))
                        .mapToObj(marks::get)
                        .toList();
                if (!near.isEmpty() && !readable(element, box, near)) {
                    bad.add(element);
                }
            }
        }
        return List.copyOf(bad);
    }

    /** Words lie wholly on their own mark, or else on none and with no rival close by. */
    private static boolean readable(Element words, Box box, List<Element> near) {
        Datum datum = words.datum();
        Support pixels = box.grown(words.kind() == Kind.CALLOUT ? 7 : 1.5).pixels();
        List<Element> beneath =
                near.stream().filter(mark -> mark.support().shared(pixels) > 0).toList();
        if (!beneath.isEmpty()) {
            return datum != null
                    && beneath.stream()
                            .allMatch(mark ->
                                    datum.equals(mark.datum()) && mark.support().shared(pixels) == pixels.size());
        }
        Support around = box.grown(AMBIGUOUS).pixels();
        return datum == null
                || words.kind() == Kind.CALLOUT
                || near.stream()
                        .noneMatch(mark -> rival(mark, datum) && mark.support().shared(around) > 0);
    }

    /** Bars stand in ranks, so the one under a label is plain; other marks may be anywhere. */
    private static boolean rival(Element mark, Datum labelled) {
        return !mark.tiled()
                && mark.kind() != Kind.BIN
                && mark.kind() != Kind.BAR_3D
                && mark.layer() == Layer.DATA
                && !labelled.equals(mark.datum())
                && !labelled.whole().equals(mark.datum());
    }

    /** Whether a box, with some air around it, touches no mark, no text and no edge of the plot area. */
    static boolean clear(Drawing drawing, Box box) {
        Box airy = box.grown(8);
        Support pixels = airy.pixels();
        return drawing.elements().stream()
                .filter(element ->
                        !BACKDROP.contains(element.kind()) && element.bounds().meets(airy))
                .noneMatch(
                        element -> element.text() != null || element.support().shared(pixels) > 0);
    }

    private static List<Element> marks(Drawing drawing) {
        return drawing.filter(element -> element.layer() == Layer.DATA || element.kind() == Kind.REFERENCE_LINE)
                .elements();
    }

    /** Marks in ranks are labelled all or not at all, since a gap would look like a mistake. */
    private static Scene withoutLabel(Scene scene, Datum datum) {
        Facet facet = scene.facets().get(datum.facet());

        Mark mark = facet.series().stream()
                .filter(each -> each.id().equals(datum.series()))
                .findFirst()
                .orElseThrow()
                .mark();
        if (facet.coordinates().flat()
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
