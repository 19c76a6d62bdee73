package chartlayers.analyses.statistics;

import chartlayers.scenes.InputException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * One score less another, taken on the same draws of charts.
 *
 * @param error the standard error of the difference
 * @param p the two-sided p-value of there being none
 */
public record Difference(Estimate estimate, double error, double p) {
    public static final Difference NO_DATA = new Difference(Estimate.NO_DATA, Double.NaN, Double.NaN);
    static final double LEVEL = 0.05;

    /** The normal quantiles of a two-sided 5% test and of 80% power, added. */
    private static final double STANDARD_ERRORS_TO_TELL = 1.959963984540054 + 0.8416212335729143;

    /** Whether chance is too poor an explanation: p is under 0.05 and the interval leaves out 0. */
    public boolean real() {
        return p < LEVEL && !estimate.covers(0);
    }

    /** How many charts like these it takes to find a difference of so many points four times in five. */
    public long chartsNeeded(double points) {
        if (!(points > 0)) {
            throw new InputException("the difference to tell must be above 0 points, not " + points);
        }
        // Scores that never differed still need enough charts for one of that size to show.
        double spread = Math.max(error * error * estimate.charts(), points * (100 - points));
        return Math.max(
                Resampled.FEWEST_CHARTS, (long) Math.ceil(spread * Math.pow(STANDARD_ERRORS_TO_TELL / points, 2)));
    }

    /** The same differences in the same order, with p-values corrected for their number by Holm's method. */
    public static List<Difference> holm(List<Difference> family) {
        List<Integer> ascending = IntStream.range(0, family.size())
                .filter(i -> family.get(i).estimate.hasData())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> family.get(i).p))
                .toList();
        var corrected = family.toArray(Difference[]::new);
        double floor = 0;
        for (int rank = 0; rank < ascending.size(); rank++) {
            Difference raw = family.get(ascending.get(rank));
            floor = Math.max(floor, Math.min(1, raw.p * (ascending.size() - rank)));
            corrected[ascending.get(rank)] = new Difference(raw.estimate, raw.error, floor);
        }
        return List.of(corrected);
    }

    /** The p-value as papers print it. */
    public String pText() {
        return p < 0.001 ? "p < 0.001" : String.format(Locale.ROOT, "p = %.3f", p);
    }

    @Override
    public String toString() {
        return estimate.hasData() ? estimate + ", " + pText() : estimate.toString();
    }
}
