package chartlayers.analyses.store;

import chartlayers.scenes.InputException;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which part of a stored run a value holds, so that a part is never taken for the whole.
 *
 * @param stored how many results the whole run has so far
 * @param filters those applied to it, in words
 */
public record Subset(int stored, List<String> filters) {
    static Subset all(int stored) {
        return new Subset(stored, List.of());
    }

    Subset and(String filter) {
        return new Subset(
                stored, Stream.concat(filters.stream(), Stream.of(filter)).toList());
    }

    /** A misspelt filter would otherwise look like a run with no such items. */
    static <I> void requireKnown(String column, String value, List<I> items, Function<I, String> valueOf) {
        var known = items.stream().map(valueOf).collect(Collectors.toCollection(TreeSet::new));
        if (!known.contains(value)) {
            throw new InputException(
                    "no " + column + " \"" + value + "\" in this benchmark; it has " + String.join(", ", known));
        }
    }
}
