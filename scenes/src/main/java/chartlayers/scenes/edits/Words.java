package chartlayers.scenes.edits;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.colour.NamedColour;
import chartlayers.scenes.dsl.Numbers;
import java.util.List;

/** How instructions print their parameters. */
final class Words {
    private Words() {}

    static String quoted(String words) {
        return '"' + words.replace('\n', ' ') + '"';
    }

    /** Such as {@code teal (#14908a)}. */
    static String colour(Colour colour) {
        return new NamedColour(Stock.nameOf(colour), colour).toString();
    }

    static String pixels(double length) {
        return Numbers.plain(length) + " px";
    }

    static String percent(double share) {
        return Numbers.plain(100 * share) + "%";
    }

    /** Such as {@code a, b and c}. */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
