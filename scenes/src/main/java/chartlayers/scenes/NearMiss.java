package chartlayers.scenes;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Suggests the name that a user probably meant. */
public final class NearMiss {
    private static final int MAX_LISTED = 20;

    private NearMiss() {}

    /** The item of some name. Any other name is refused, as in {@code no theme "plan"; there are plain, …}. */
    public static <T> T find(String noun, String typed, List<T> items, Function<T, String> name) {
        return items.stream()
                .filter(item -> name.apply(item).equals(typed))
                .findFirst()
                .orElseThrow(() -> new InputException("no " + noun + " \"" + typed + "\"; there are "
                        + among(typed, items.stream().map(name).toList())));
    }

    /** A sentence to end a message with, such as {@code . Did you mean "Cargo"?}, or nothing if no name is near. */
    public static String hint(String typed, Collection<String> names) {
        var near = new LevenshteinDistance(Math.max(2, typed.length() / 3));
        ToDoubleFunction<String> distance =
                name -> near.apply(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        return names.stream()
                .filter(name -> distance.applyAsDouble(name) >= 0)
                .min(Comparator.comparingDouble(distance))
                .map(name -> ". Did you mean \"" + name + "\"?")
                .orElse("");
    }

    /** The names that there are, up to a screenful, and then the hint. */
    public static String among(String typed, Collection<String> names) {
        return names.stream().limit(MAX_LISTED).collect(Collectors.joining(", "))
                + (names.size() > MAX_LISTED ? ", …" : "")
                + hint(typed, names);
    }
}
