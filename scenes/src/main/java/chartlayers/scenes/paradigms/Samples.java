package chartlayers.scenes.paradigms;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Series;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Made-up values with the shapes that real ones have. Each is rounded as its measure says. */
final class Samples {
    private Samples() {}

    /** Values scattered about a level of their own, with no trend. */
    static double[] level(Dice dice, Topic.Measure measure, int count) {
        double level = dice.uniform("level", 0.3, 0.7);
        return of(count, i -> measure.at(level + dice.uniform("value " + i, -0.3, 0.3)));
    }

    /** Values that drift from one level to another, with a swing and some noise. */
    static double[] trend(Dice dice, Topic.Measure measure, int count) {
        double start = dice.uniform("start", 0.08, 0.9);
        double end = dice.uniform("end", 0.08, 0.9);
        double swing = dice.uniform("swing", 0.02, 0.1);
        double phase = dice.uniform("phase", 0, 2 * Math.PI);
        return of(
                count,
                i -> measure.at(start
                        + (end - start) * i / (count - 1)
                        + swing * StrictMath.sin(phase + 0.9 * i)
                        + 0.03 * dice.normal("noise " + i)));
    }

    /** Values that rise to a peak and fall away; its place and width are shares of their length. */
    static double[] hump(Dice dice, Topic.Measure measure, int count, double peak, double width) {
        double floor = dice.uniform("floor", 0.05, 0.3);
        double height = dice.uniform("height", 0.65, 0.95) - floor;
        return of(
                count,
                i -> measure.at(floor
                        + height * bell(i / (count - 1.0), peak, width)
                        + dice.uniform("noise " + i, -0.05, 0.05)));
    }

    /** Values that swing about a level some number of times, with their first crest at a share of a swing. */
    static double[] wave(Dice dice, Topic.Measure measure, int count, double swings, double crest) {
        double level = dice.uniform("level", 0.42, 0.58);
        double swing = dice.uniform("swing", 0.18, 0.32);
        return of(
                count,
                i -> measure.at(level
                        + swing * StrictMath.cos(2 * Math.PI * (swings * i / (count - 1) - crest))
                        + dice.uniform("noise " + i, -0.06, 0.06)));
    }

    /** A bell curve of height 1. */
    static double bell(double x, double centre, double width) {
        return StrictMath.exp(-(x - centre) * (x - centre) / (2 * width * width));
    }

    /** One of some names' places, evenly spread from 0 to 1 in a random order. */
    static double rank(Dice dice, Topic.Names names, String name) {
        return names.size() == 1 ? 0.5 : dice.shuffled("ranks", names.names()).indexOf(name) / (names.size() - 1.0);
    }

    /** The place of a series' highest value. */
    static int peak(Series series) {
        return series.values().indexOf(Collections.max(series.values()));
    }

    static double highest(List<Series> series) {
        return series.stream()
                .mapToDouble(each -> Collections.max(each.values()))
                .max()
                .orElseThrow();
    }

    /** The height of the tallest stack. */
    static double highestSum(List<Series> series) {
        return IntStream.range(0, series.get(0).count())
                .mapToDouble(i -> series.stream()
                        .mapToDouble(each -> each.values().get(i))
                        .sum())
                .max()
                .orElseThrow();
    }

    static double[] of(int count, IntToDoubleFunction value) {
        return IntStream.range(0, count).mapToDouble(value).toArray();
    }
}
