package chartlayers.scenes.dsl;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** How charts round and print numbers, the same in every locale. */
public final class Numbers {
    /** The largest magnitude that a chart takes. */
    static final double LIMIT = 1e15;

    private static final MathContext EXACT_ENOUGH = new MathContext(14);
    private static final MathContext SHORT = new MathContext(3);

    private Numbers() {}

    /** The value rounded to some decimal places; -1 rounds to tens. */
    public static double rounded(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .doubleValue();
    }

    /** The value with no needless zeros, such as {@code 12.5} or {@code 40}. */
    public static String plain(double value) {
        return print(value, 0);
    }

    /** The value with at least some decimal places, and with commas from 10,000 so that years have none. */
    public static String print(double value, int decimals) {
        return Double.isFinite(value) ? print(value, decimals, Math.abs(value)) : Double.toString(value);
    }

    /** One of several numbers, which all have commas if the largest has. */
    static String print(double value, int decimals, double largest) {
        BigDecimal exact = exact(value);
        if (exact.scale() > 12 || Math.abs(value) > LIMIT) {
            return exact.toString();
        }
        var digits = new StringBuilder(exact.setScale(Math.max(decimals, exact.scale()), RoundingMode.UNNECESSARY)
                .toPlainString());
        if (largest >= 10_000) {
            int point = digits.indexOf(".") < 0 ? digits.length() : digits.indexOf(".");
            for (int comma = point - 3; comma > (value < 0 ? 1 : 0); comma -= 3) {
                digits.insert(comma, ',');
            }
        }
        return digits.toString();
    }

    /**
     * The value as a chart shows it, with a true minus sign. One of up to eight figures keeps them all. A longer one
     * is taken to be computed, like a third, and is cut to the decimal places given, or to three figures if none are.
     */
    static String shown(double value, int decimals) {
        BigDecimal exact = exact(value);
        int places = decimals > 0 && computed(exact) ? decimals : Math.max(decimals, decimals(exact, exact));
        return print(rounded(value, places), decimals).replace('-', '−');
    }

    /** The decimal places that a value needs: all of its own or, if it was computed, three figures of the largest's. */
    static int decimals(double value, double largest) {
        return decimals(exact(value), exact(largest));
    }

    private static int decimals(BigDecimal value, BigDecimal largest) {
        if (!computed(value)) {
            return Math.max(0, value.scale());
        }
        BigDecimal model = largest.round(SHORT);
        return Math.max(0, model.scale() + SHORT.getPrecision() - model.precision());
    }

    private static boolean computed(BigDecimal exact) {
        return exact.precision() > 8;
    }

    /** The least of 1, 2 or 5 times a power of ten that is no smaller than a positive value. */
    public static double nice(double value) {
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(value)));
        double leading = value / power * (1 - 1e-9);
        return tidy(power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10));
    }

    /** The value without the noise of binary arithmetic: 0.3 for 3 × 0.1. */
    static double tidy(double value) {
        return exact(value).doubleValue();
    }

    /** A sum without that noise, even where its terms cancel: 0 for −0.3 + 3 × 0.1. */
    static double sum(double one, double other) {
        return tidy(exact(one).add(exact(other)).doubleValue());
    }

    private static BigDecimal exact(double value) {
        return BigDecimal.valueOf(value).round(EXACT_ENOUGH).stripTrailingZeros();
    }
}
