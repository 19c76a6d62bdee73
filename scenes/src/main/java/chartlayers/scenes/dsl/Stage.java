package chartlayers.scenes.dsl;

import chartlayers.scenes.InputException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** The steps from description to picture. A mistake's message ends with the one that found it. */
enum Stage {
    SCENE,
    LAYOUT,
    DRAWING;

    InputException mistake(String message) {
        return new InputException(message + " [" + name().toLowerCase(Locale.ROOT) + "]");
    }

    /** Refuses a number outside a range, and NaN. */
    static void within(String what, double value, double least, double most) {
        if (!Double.isFinite(value)) {
            throw SCENE.mistake(what + " is " + value + ", not a finite number");
        }
        if (value < least || value > most) {
            throw SCENE.mistake(what + " is " + Numbers.plain(value) + "; it must be from " + Numbers.plain(least)
                    + " to " + Numbers.plain(most));
        }
    }

    /** Refuses a list in which a name comes twice. */
    static void distinct(String what, List<String> names) {
        var seen = new HashSet<String>();
        for (String name : names) {
            if (!seen.add(name)) {
                throw SCENE.mistake("two " + what + " are named \"" + name + "\"");
            }
        }
    }
}
