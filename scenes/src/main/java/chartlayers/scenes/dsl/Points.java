package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Xy;
import java.util.List;
import java.util.function.DoubleFunction;

/** A marker for each value, and their least-squares line. */
final class Points {
    private static final double FIT_WIDTH = 3;

    private Points() {}

    static void draw(Plot plot, Series series) {
        Style style = series.style();
        List<Xy> points = Lines.points(plot, series, new double[series.count()]);
        for (int i = 0; i < points.size(); i++) {
            Xy point = points.get(i);
            plot.mark(
                    series,
                    i,
                    Kind.POINT,
                    "point",
                    plot.sketch.filled(
                            series, plot.colour(series, i), style.marker().at(point, style.size())));
            plot.annotate(
                    series,
                    i,
                    point.plus(0, -style.size()),
                    words -> plot.space.beyond(words, plot.theme.text(-1), point, 1.4 * style.size() + 6));
        }
        if (series.fit()) {
            Colour colour = plot.sketch.colour(series);
            Colour shade = plot.theme.background().dark() ? colour.lighter(0.25) : colour.darker(0.2);
            plot.mark(
                    series,
                    Datum.ALL,
                    Kind.FITTED_LINE,
                    "fitted line",
                    List.of(new Ink(fit(plot, series).stroked(FIT_WIDTH, style.dash()), shade)));
        }
    }

    /** The line across the points' x values, cut where it would leave the y axis. */
    private static Outline fit(Plot plot, Series series) {
        var xs = series.x().stream().mapToDouble(x -> x).summaryStatistics();
        double meanX = xs.getAverage();
        double meanY = series.values().stream().mapToDouble(y -> y).average().orElseThrow();
        double covariance = 0;
        double variance = 0;
        for (int i = 0; i < series.count(); i++) {
            double dx = series.x().get(i) - meanX;
            covariance += dx * (series.values().get(i) - meanY);
            variance += dx * dx;
        }
        double slope = variance == 0 ? 0 : covariance / variance;
        Scale scale = plot.place.y();
        DoubleFunction<Xy> end = x -> {
            double y = scale.clamped(meanY + slope * (x - meanX));
            return plot.space.at(
                    slope == 0 || scale.holds(meanY + slope * (x - meanX)) ? x : meanX + (y - meanY) / slope, y);
        };
        return Outline.between(end.apply(xs.getMin()), end.apply(xs.getMax()));
    }
}
