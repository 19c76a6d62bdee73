package chartlayers.analyses.tables;

import java.util.List;
import java.util.regex.Pattern;

/** Names and replies made fit for one line of a terminal or a table. */
public final class Words {
    private static final Pattern BREAKS_AND_CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    private Words() {}

    public static String oneLine(String text) {
        return BREAKS_AND_CONTROLS.matcher(text).replaceAll(" ");
    }

    /** The name, followed in parentheses by any remarks. */
    public static String qualified(String name, List<String> remarks) {
        return oneLine(remarks.isEmpty() ? name : name + " (" + String.join("; ", remarks) + ")");
    }
}
