package chartlayers.analyses.statistics;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** A score and its value in each draw of a {@link Bootstrap}. */
public final class Resampled {
    /** With fewer charts than this, draws say too little and Wilson's interval stands in. */
    static final int FEWEST_CHARTS = 10;

    private static final double NEGLIGIBLE = 1e-4;
    private static final double NEAR_AN_END = 15;
    private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);

    private final double value;
    private final int n;
    private final BitSet charts;
    private final double[] parts;
    private final double[] draws;
    private final int freedom;

    /** The {@code parts} are what each chart adds to the value. */
    Resampled(double value, int n, BitSet charts, double[] parts, double[] draws, int freedom) {
        this.value = value;
        this.n = n;
        this.charts = charts;
        this.parts = parts;
        this.draws = draws;
        this.freedom = freedom;
    }

    /** The unweighted mean of scores on different items of one bootstrap. It has no data if any of them has none. */
    public static Resampled meanOf(List<Resampled> scores) {
        Resampled first = scores.get(0);
        var charts = new BitSet();
        var parts = new double[first.parts.length];
        var draws = new double[first.draws.length];
        double value = 0;
        int n = 0;
        for (Resampled score : scores) {
            if (score.n == 0) {
                return score;
            }
            charts.or(score.charts);
            Arrays.setAll(parts, i -> parts[i] + score.parts[i] / scores.size());
            Arrays.setAll(draws, i -> draws[i] + score.draws[i] / scores.size());
            value += score.value;
            n += score.n;
        }
        return new Resampled(value / scores.size(), n, charts, parts, draws, first.freedom);
    }

    /** The score as a percentage, with the percentile interval of its draws. */
    public Estimate estimate() {
        if (n == 0) {
            return Estimate.NO_DATA;
        }
        if (charts.cardinality() < FEWEST_CHARTS || error() < NEGLIGIBLE) {
            return Estimate.wilson(value, n, charts.cardinality());
        }
        // The tails move out as Student's t does, because the spread itself comes from these few charts.
        int tail = Math.max(0, (int) Math.round(NORMAL.cumulativeProbability(-critical()) * (draws.length + 1)) - 1);
        double[] sorted = draws.clone();
        Arrays.sort(sorted);
        double high = Math.min(100, sorted[sorted.length - 1 - tail]);
        double low = value < 0 ? sorted[tail] : Math.max(0, sorted[tail]);
        if (value > 0 && value < 100 && Math.min(value, 100 - value) < NEAR_AN_END) {
            // Near 0 or 100 the draws rest on a few rare items, and reach too little towards the middle. Wilson's
            // interval, on as many trials as would give this error (Korn and Graubard's way), mends that side.
            double trials = value * (100 - value) / Math.pow(error(), 2);
            Estimate skewed = Estimate.wilson(value, trials, n, charts.cardinality());
            low = value > 50 ? Math.min(low, skewed.low()) : low;
            high = value < 50 ? Math.max(high, skewed.high()) : high;
        }
        return Estimate.around(value, low, high, n, charts.cardinality());
    }

    /** The score on any scale, such as seconds, give or take its standard error times Student's t. */
    public Estimate unbounded() {
        if (n == 0) {
            return Estimate.NO_DATA;
        }
        double half = charts.cardinality() < 2 ? Double.POSITIVE_INFINITY : critical() * error();
        return new Estimate(value, value - half, value + half, n, charts.cardinality());
    }

    /** This percentage less another of the same bootstrap, draw by draw. */
    public Difference minus(Resampled other) {
        if (n == 0 || other.n == 0) {
            return Difference.NO_DATA;
        }
        var both = (BitSet) charts.clone();
        both.or(other.charts);
        var gap = new Resampled(
                value - other.value,
                Math.min(n, other.n),
                both,
                subtract(parts, other.parts),
                subtract(draws, other.draws),
                freedom);
        return new Difference(gap.asDifferenceOf(this, other), gap.error(), gap.p());
    }

    private Estimate asDifferenceOf(Resampled first, Resampled second) {
        int count = charts.cardinality();
        double below;
        double above;
        if (count < FEWEST_CHARTS) {
            // Newcombe's way to join two Wilson intervals.
            Estimate a = first.estimate();
            Estimate b = second.estimate();
            below = Math.hypot(a.value() - a.low(), b.high() - b.value());
            above = Math.hypot(a.high() - a.value(), b.value() - b.low());
        } else {
            below = error() < NEGLIGIBLE ? Estimate.wilson(0, n, count).high() : critical() * error();
            above = below;
        }
        return Estimate.around(value, Math.max(-100, value - below), Math.min(100, value + above), n, count);
    }

    /** Student's test, but never surer than a sign test on the charts that differ could be. */
    private double p() {
        if (Math.abs(value) < 1e-9 || charts.cardinality() < 2) {
            return 1;
        }
        long differing =
                Arrays.stream(parts).filter(part -> Math.abs(part) > 1e-12).count();
        double student = error() == 0 ? 0 : 2 * student().cumulativeProbability(-Math.abs(value) / error());
        return Math.min(1, Math.max(student, Math.pow(0.5, (double) differing - 1)));
    }

    private double error() {
        return Math.sqrt(StatUtils.variance(draws));
    }

    private double critical() {
        return student().inverseCumulativeProbability(1 - Difference.LEVEL / 2);
    }

    private TDistribution student() {
        return new TDistribution(null, Math.max(1, Math.min(freedom, charts.cardinality() - 1)), 1e-6);
    }

    private static double[] subtract(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] - b[i]).toArray();
    }
}
