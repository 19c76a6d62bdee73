package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Xy;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Tukey's box plot for each category: quartiles, whiskers to the last samples within 1.5 ranges, and outliers. */
final class Boxes {
    private static final double REACH = 1.5;

    private Boxes() {}

    static Series of(String name, double[][] samples) {
        for (int i = 0; i < samples.length; i++) {
            if (samples[i].length == 0) {
                throw Stage.SCENE.mistake("box " + (i + 1) + " of boxes \"" + name + "\" has no samples");
            }
        }
        double[] categories = IntStream.range(0, samples.length)
                .boxed()
                .flatMapToDouble(i -> Arrays.stream(samples[i]).map(sample -> i))
                .toArray();
        return Series.of(
                Mark.BOXES,
                name,
                categories,
                Arrays.stream(samples).flatMapToDouble(Arrays::stream).toArray(),
                new double[0]);
    }

    static double median(Series series, int category) {
        return Numbers.tidy(quantile(samples(series, category), 0.5));
    }

    static void draw(Plot plot, Series series) {
        Space.Slot slot = plot.slot(series);
        int count = series.count();
        for (int i = 0; i < count; i++) {
            double near = slot.side(i, plot.theme.barWidth(), 0);
            double far = slot.side(i, plot.theme.barWidth(), 1);
            box(plot, series, i, (near + far) / 2, 0.41 * (far - near));
        }
    }

    private static void box(Plot plot, Series series, int i, double x, double half) {
        double[] sorted = samples(series, i);
        double lower = quantile(sorted, 0.25);
        double upper = quantile(sorted, 0.75);
        double fence = REACH * (upper - lower);
        var kept = Arrays.stream(sorted)
                .filter(v -> v >= lower - fence && v <= upper + fence)
                .summaryStatistics();
        double least = Math.min(lower, kept.getMin());
        double most = Math.max(upper, kept.getMax());
        Colour colour = plot.colour(series, i);
        Colour edge = plot.sketch.edge(series, colour);
        double width = Math.max(1, series.style().width());
        for (boolean up : new boolean[] {false, true}) {
            String side = up ? "upper" : "lower";
            double end = up ? most : least;
            plot.mark(
                    series,
                    i,
                    Kind.WHISKER,
                    "/" + side,
                    side + " whisker",
                    line(plot, x, up ? upper : lower, x, end, width, edge));
            plot.mark(
                    series,
                    i,
                    Kind.CAP,
                    "/" + side,
                    side + " cap",
                    line(plot, x - half / 2, end, x + half / 2, end, width, edge));
        }
        Box body = Cartesian.box(plot.space, x - half, lower, x + half, upper);
        plot.mark(series, i, Kind.BOX_BODY, "box", plot.sketch.filled(series, colour, body));
        double median = quantile(sorted, 0.5);
        Lettering on = plot.theme.labelOn(
                colour.over(plot.theme.ground(), series.style().alpha()));
        plot.mark(
                series,
                i,
                Kind.MEDIAN,
                "median line",
                line(plot, x - half, median, x + half, median, width + 1, on.colour()));
        int outliers = 0;
        for (double sample : sorted) {
            if (sample < least || sample > most) {
                var dot = new Ink(Outline.circle(plot.space.at(x, sample), 4).stroked(1.6), edge);
                plot.mark(
                        series,
                        i,
                        Kind.OUTLIER,
                        "/" + ++outliers,
                        "outlier of " + Numbers.shown(sample, 0),
                        List.of(dot));
            }
        }
        Xy middle = plot.space.at(x, median);
        plot.annotate(series, i, plot.space.at(x, most), words -> plot.space.beyond(words, on, middle, 6));
    }

    private static List<Ink> line(Plot plot, double x0, double y0, double x1, double y1, double width, Colour colour) {
        List<Xy> corners = Cartesian.box(plot.space, x0, y0, x1, y1).corners();
        return List.of(new Ink(Outline.between(corners.get(0), corners.get(2)).stroked(width), colour));
    }

    /** Samples are stored category by category, so each box's are found by halving. */
    private static double[] samples(Series series, int category) {
        int from = -Collections.binarySearch(series.x(), category - 0.5) - 1;
        int to = -Collections.binarySearch(series.x(), category + 0.5) - 1;
        return series.values().subList(from, to).stream()
                .mapToDouble(v -> v)
                .sorted()
                .toArray();
    }

    private static double quantile(double[] sorted, double share) {
        double place = share * (sorted.length - 1);
        int below = (int) place;
        return sorted[below] + (place - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }
}
