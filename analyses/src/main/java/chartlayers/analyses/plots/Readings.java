package chartlayers.analyses.plots;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** All that a plot shows, with its panels, series and places in the order in which they first come. */
final class Readings {
    private final List<Reading> all;
    private final List<String> series;

    Readings(List<Reading> all) {
        this.all = List.copyOf(all);
        this.series = distinct(all, Reading::series);
    }

    static List<String> distinct(List<Reading> readings, Function<Reading, String> name) {
        return readings.stream().map(name).distinct().toList();
    }

    /** Names of two parts make a grid, so each part keeps one order throughout. */
    List<String> panels() {
        List<String> names = distinct(all, Reading::panel);
        List<String> parts = names.stream()
                .flatMap(name -> Stream.of(name.split(Reading.JOINT, -1)))
                .toList();
        return names.stream()
                .sorted(Comparator.comparing(
                        name -> Stream.of(name.split(Reading.JOINT, -1))
                                .mapToInt(parts::indexOf)
                                .toArray(),
                        Arrays::compare))
                .toList();
    }

    List<String> series() {
        return series;
    }

    List<String> places() {
        return distinct(all, Reading::place);
    }

    List<Reading> in(String panel) {
        return all.stream().filter(reading -> reading.panel().equals(panel)).toList();
    }

    boolean showChance() {
        return all.stream().anyMatch(reading -> !Double.isNaN(reading.chance()));
    }

    /** The lowest value of the scale, which always holds 0. */
    double min() {
        return Math.min(0, extent().min().orElse(0));
    }

    /** The highest value of the scale: 100 for percentages that come anywhere near it. */
    double max() {
        double max = Math.max(0, extent().max().orElse(100));
        if (min() == 0 && (max == 0 || (max > 50 && max < 100))) {
            return 100;
        }
        return max;
    }

    private DoubleStream extent() {
        return all.stream()
                .flatMapToDouble(r -> DoubleStream.of(
                        r.estimate().low(), r.estimate().value(), r.estimate().high(), r.chance()))
                .filter(Double::isFinite);
    }
}
