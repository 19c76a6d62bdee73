package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Xy;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A histogram's bins. Those of different series lie over each other. */
final class Bins {
    private static final int MAX_BINS = 60;

    private Bins() {}

    /** Counts samples in bins of one round width, about twice the cube root of their number. */
    static Series counted(String name, double[] samples) {
        String what = "histogram \"" + name + "\"";
        if (samples.length == 0) {
            throw Stage.SCENE.mistake(what + " has no samples");
        }
        Stage.allWithin("sample", what, Arrays.stream(samples).boxed().toList(), -Numbers.LIMIT);
        var span = Arrays.stream(samples).summaryStatistics();
        double range = span.getMax() - span.getMin();
        int wanted = (int) Math.min(MAX_BINS, 3 * StrictMath.cbrt(samples.length));
        double width = Numbers.nice(
                range < 100 * Scale.finest(span.getMax())
                        ? Math.max(1, Math.abs(span.getMax()) / 100)
                        : range / wanted);
        double first = Math.floor(Numbers.tidy(span.getMin() / width));
        double[] counts = new double[(int) (Math.floor(Numbers.tidy(span.getMax() / width)) - first) + 1];
        for (double sample : samples) {
            counts[(int) (Math.floor(Numbers.tidy(sample / width)) - first)]++;
        }
        return of(name, first * width, width, counts);
    }

    static Series of(String name, double from, double width, double[] counts) {
        Stage.within("the start of bins \"" + name + "\"", from, -Numbers.LIMIT, Numbers.LIMIT);
        Stage.within("the width of bins \"" + name + "\"", width, Scale.finest(from), Numbers.LIMIT);
        double[] edges = IntStream.rangeClosed(0, counts.length)
                .mapToDouble(i -> Numbers.sum(from, i * width))
                .toArray();
        return Series.of(Mark.BINS, name, edges, counts, new double[0]);
    }

    static void draw(Plot plot, Series series) {
        double floor = Math.max(0, plot.place.y().min());
        for (int i = 0; i < series.count(); i++) {
            double count = series.values().get(i);
            double from = series.x().get(i);
            double to = series.x().get(i + 1);
            if (count > 0) {
                // Half a pixel puts a thin edge on whole pixels, where neighbours share it.
                Box bin = Cartesian.box(plot.space, from, floor, to, count).moved(-0.5, -0.5);
                plot.mark(series, i, Kind.BIN, "bin", plot.sketch.filled(series, plot.colour(series, i), bin));
                Xy tip = plot.space.at((from + to) / 2, count);
                plot.annotate(series, i, tip, words -> plot.space.beyond(words, plot.theme.text(-1), tip, 7));
            }
        }
    }
}
