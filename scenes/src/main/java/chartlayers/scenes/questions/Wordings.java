package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The ways to put each form of question, from {@code scenes/wordings.json}. The third for {@code row} is {@code row-3}. */
public final class Wordings {
    private record Catalogue(Map<String, List<String>> forms) {}

    /** A question's text, and the name of its wording. */
    record Worded(String wording, String text) {}

    private static final Map<String, List<String>> FORMS =
            Json.resource("scenes/wordings.json", Catalogue.class).forms();
    private static final Pattern BLANK = Pattern.compile("\\{(\\d)}");

    /** Every wording. */
    public static final Wordings ALL = new Wordings(Set.of());

    private final Set<String> avoided;

    private Wordings(Set<String> avoided) {
        this.avoided = Set.copyOf(avoided);
    }

    /** Every wording but some, which must leave one for each form. */
    public static Wordings without(Set<String> names) {
        var rest = new Wordings(names);
        for (String form : FORMS.keySet()) {
            if (rest.numbers(form).isEmpty()) {
                throw new InputException("every wording of " + form + " questions is held out; leave one");
            }
        }
        return rest;
    }

    /** The names of all wordings. */
    public static List<String> names() {
        return FORMS.keySet().stream()
                .flatMap(form -> ALL.numbers(form).stream().map(number -> form + "-" + number))
                .toList();
    }

    /** One wording of a form, with its blanks {@code {0}}, {@code {1}} and so on filled. */
    Worded word(String form, Dice dice, String... fillers) {
        int number = dice.pick("wording", numbers(form));
        String text = BLANK.matcher(requireNonNull(FORMS.get(form)).get(number - 1))
                .replaceAll(blank -> Matcher.quoteReplacement(fillers[Integer.parseInt(blank.group(1))]));
        return new Worded(form + "-" + number, text);
    }

    private List<Integer> numbers(String form) {
        return IntStream.rangeClosed(1, requireNonNull(FORMS.get(form), form).size())
                .filter(number -> !avoided.contains(form + "-" + number))
                .boxed()
                .toList();
    }
}
