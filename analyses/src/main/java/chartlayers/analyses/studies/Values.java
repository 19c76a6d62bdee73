package chartlayers.analyses.studies;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** The values that studies group by, as people order and write them. */
final class Values {
    private static final Pattern QUANTITY =
            Pattern.compile("(?i)(\\D{0,40}?)((?:^-)?\\d+(?:\\.\\d+)?(?:e-?\\d+)?)(?:([kmbt])\\b)?.*");

    /** Puts {@code 500} before {@code 2k}, {@code 256M} before {@code 2B}, and {@code step-9} before {@code step-10}. */
    static final Comparator<String> NATURAL = Comparator.comparing(Values::stem)
            .thenComparingDouble(Values::quantity)
            .thenComparing(Comparator.naturalOrder());

    private Values() {}

    static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }

    static String capitalised(String scoreName) {
        return scoreName.equals(Columns.ACCURACY) ? "Accuracy" : scoreName;
    }

    private static String stem(String value) {
        var match = QUANTITY.matcher(value);
        return match.matches() ? match.group(1) : value;
    }

    private static double quantity(String value) {
        var match = QUANTITY.matcher(value);
        if (!match.matches()) {
            return 0;
        }
        int thousands =
                match.group(3) == null ? 0 : 1 + "kmbt".indexOf(match.group(3).toLowerCase(Locale.ROOT));
        return Double.parseDouble(match.group(2)) * Math.pow(1000, thousands);
    }
}
