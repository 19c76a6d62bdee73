package chartlayers.analyses.statistics;

import java.util.Locale;

/**
 * A figure with its 95% interval. Of no items there is no figure: all three numbers are then NaN.
 *
 * @param n how many items it rests on
 * @param charts how many charts those items come from
 */
public record Estimate(double value, double low, double high, int n, int charts) {
    public static final Estimate NO_DATA = new Estimate(Double.NaN, Double.NaN, Double.NaN, 0, 0);

    private static final double Z = 1.959963984540054;

    /** A percentage with Wilson's interval, which takes each chart as one trial. */
    public static Estimate wilson(double percent, int n, int charts) {
        return wilson(percent, charts, n, charts);
    }

    static Estimate wilson(double percent, double trials, int n, int charts) {
        double share = Math.min(1, Math.max(0, percent / 100));
        double pull = Z * Z / trials;
        double centre = (share + pull / 2) / (1 + pull);
        double half = Z * Math.sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
        return around(percent, Math.max(0, 100 * (centre - half)), Math.min(100, 100 * (centre + half)), n, charts);
    }

    /** Rounding and skew never leave the value outside its own interval. */
    static Estimate around(double value, double low, double high, int n, int charts) {
        return new Estimate(value, Math.min(low, value), Math.max(high, value), n, charts);
    }

    public boolean hasData() {
        return n > 0;
    }

    /** Whether the interval holds this value. */
    public boolean covers(double other) {
        return low <= other && other <= high;
    }

    @Override
    public String toString() {
        return hasData() ? String.format(Locale.ROOT, "%.1f [%.1f, %.1f], n = %d", value, low, high, n) : "no data";
    }
}
