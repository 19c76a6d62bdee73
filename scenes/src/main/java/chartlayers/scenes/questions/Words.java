package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import java.util.Locale;
import java.util.regex.Pattern;

/** The small change of English that questions need. */
final class Words {
    /** Anything but letters, digits, and the marks inside a number. */
    private static final Pattern SEPARATORS = Pattern.compile("(?:(?!(?<=\\d)[.,]\\d)[^\\p{L}\\p{N}])+");

    private Words() {}

    static String quoted(String words) {
        return "\"" + words + "\"";
    }

    /** Whether a text holds some words whole, in any case. */
    static boolean mention(String text, String words) {
        return (" " + plain(text) + " ").contains(" " + plain(words) + " ");
    }

    /** What a reader calls a mark. */
    static String noun(Element mark) {
        return switch (mark.kind()) {
            case BAR, BAR_3D, BIN -> "bar";
            case PIE_WEDGE -> "slice";
            case ROSE_WEDGE -> "wedge";
            case RADAR_POLYGON -> "polygon";
            case BOX_BODY -> "box";
            default -> mark.kind().toString().replace('-', ' ');
        };
    }

    /** What a reader calls all the marks of a mark's series. */
    static String seriesNoun(Element mark) {
        boolean single = requireNonNull(mark.datum()).index() == Datum.ALL || mark.kind() == Kind.PIE_WEDGE;
        return noun(mark) + (single ? "" : mark.kind() == Kind.BOX_BODY ? "es" : "s");
    }

    private static String plain(String text) {
        return SEPARATORS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
    }
}
