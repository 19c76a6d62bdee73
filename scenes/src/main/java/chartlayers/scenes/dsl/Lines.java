package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Xy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A line through a series' values, with its markers. */
final class Lines {
    private Lines() {}

    static void draw(Plot plot, Series series) {
        List<Xy> points = points(plot, series, new double[series.count()]);
        Colour colour = plot.sketch.colour(series);
        plot.mark(series, Datum.ALL, Kind.LINE, "line", inks(series.style(), colour, points, points));
        annotate(plot, series, points);
    }

    /** A line along a path, with a marker at some places. One value alone has no line, so it always has a marker. */
    static List<Ink> inks(Style style, Colour colour, List<Xy> path, List<Xy> marked) {
        var inks = new ArrayList<Ink>();
        if (path.size() > 1) {
            inks.add(new Ink(Outline.through(path).stroked(style.width(), style.dash()), colour, style.alpha()));
        }
        if (style.marker() != Marker.NONE || path.size() == 1) {
            inks.add(new Ink(markers(style, marked), colour, style.alpha()));
        }
        return inks;
    }

    static Outline markers(Style style, List<Xy> points) {
        return new Outline.Group(points.stream()
                .map(point -> style.marker().at(point, style.size()))
                .toList());
    }

    /** The places of a series' values above their bases. */
    static List<Xy> points(Plot plot, Series series, double[] bases) {
        return IntStream.range(0, bases.length)
                .mapToObj(i -> plot.space.at(
                        plot.facet.position(series, i),
                        bases[i] + series.values().get(i)))
                .toList();
    }

    /** Labels stand above their points whatever the line does, so that changing one value moves no other's label. */
    static void annotate(Plot plot, Series series, List<Xy> points) {
        for (int i = 0; i < points.size(); i++) {
            Xy point = points.get(i);
            plot.annotate(series, i, point, words -> plot.space.beyond(words, plot.theme.text(-1), point, 13));
        }
        Xy end = points.get(points.size() - 1).plus(14, 0);
        plot.name(series, plot.theme.text(0).at(series.name(), end, Align.START, Align.MIDDLE));
    }
}
