package chartlayers.analyses.tables;

import java.text.Normalizer;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** The two ways in which spreadsheets write numbers. */
enum Notation {
    /** 1,234.5 */
    POINT('.', ','),
    /** 1.234,5 */
    COMMA(',', '.');

    private static final int LONGEST = 60;
    private static final Pattern NEGATIVE = Pattern.compile("\\((.+)\\)|(.+)-");

    private final char decimal;
    private final String grouping;
    private final Pattern number;

    Notation(char decimal, char thousands) {
        this.decimal = decimal;
        this.grouping = "[" + thousands + " '’]";
        this.number = Pattern.compile("[+-]?(?=[" + decimal + "]?\\d)(?:\\d*|[1-9]\\d{0,2}(?:" + grouping
                + "\\d{3})+)(?:[" + decimal + "]\\d+)?(?:[eE][+-]?\\d{1,2})?");
    }

    /** The value of a cell, if it is a number in this notation. */
    OptionalDouble read(String cell) {
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC).replace('−', '-');
        if (text.length() > LONGEST) {
            return OptionalDouble.empty();
        }
        var negative = NEGATIVE.matcher(text);
        text = negative.matches() ? negative.replaceFirst("-$1$2") : text;
        return number.matcher(text).matches()
                ? OptionalDouble.of(
                        Double.parseDouble(text.replaceAll(grouping, "").replace(decimal, '.')))
                : OptionalDouble.empty();
    }

    static boolean isNumber(String cell) {
        return POINT.read(cell).isPresent() || COMMA.read(cell).isPresent();
    }
}
