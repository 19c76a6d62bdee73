package chartlayers.scenes.dsl;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Slugs;
import java.util.HashSet;
import java.util.List;

/** The steps from description to picture. A mistake's message ends with the one that found it. */
enum Stage {
    SCENE,
    LAYOUT,
    DRAWING;

    InputException mistake(String message) {
        return new InputException(message + " [" + Slugs.of(this) + "]");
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

    /** Refuses the first number that is below a least or past the limit, such as {@code value 3 of bars "Cargo"}. */
    static void allWithin(String noun, String owner, List<Double> numbers, double least) {
        for (int i = 0; i < numbers.size(); i++) {
            if (!(numbers.get(i) >= least && numbers.get(i) <= Numbers.LIMIT)) {
                within(noun + " " + (i + 1) + " of " + owner, numbers.get(i), least, Numbers.LIMIT);
            }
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
