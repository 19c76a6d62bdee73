package chartlayers.analyses.tables;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts names and replies into a line or a template, where they stay text. */
public final class Words {
    private static final Pattern BREAKS_AND_CONTROLS =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]+");

    private Words() {}

    public static String oneLine(String text) {
        return BREAKS_AND_CONTROLS.matcher(text).replaceAll(" ");
    }

    /** The name, followed in parentheses by any remarks. */
    public static String qualified(String name, List<String> remarks) {
        return oneLine(remarks.isEmpty() ? name : name + " (" + String.join("; ", remarks) + ")");
    }

    /** Fills each slot whose first group is a key. It is one pass, so that a slot's name inside a value stays text. */
    public static String filled(String template, Pattern slot, Map<String, String> values) {
        return slot.matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group())));
    }
}
