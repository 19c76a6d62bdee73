package chartlayers.workbench.models;

import chartlayers.scenes.InputException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Settings of a model or editor beside its SPEC, by name: {@code precision}, {@code device}, {@code steps}. */
public record Options(Map<String, String> values) implements Serializable {
    public static final Options NONE = new Options(Map.of());

    public Options {
        values = Map.copyOf(values);
    }

    /** These with the others, which win. */
    public Options and(Options others) {
        var all = new HashMap<>(values);
        all.putAll(others.values);
        return new Options(all);
    }

    /** Refuses a setting that {@code owner} would otherwise ignore. */
    public void allowOnly(String owner, Set<String> known) {
        for (String name : new TreeSet<>(values.keySet())) {
            if (!known.contains(name)) {
                throw new InputException(owner + " has no setting \"" + name + "\""
                        + (known.isEmpty() ? "" : "; it has " + String.join(", ", new TreeSet<>(known))));
            }
        }
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name));
    }

    public Optional<Long> whole(String name) {
        return parsed(name, Long::valueOf, "a whole number");
    }

    public Optional<Double> number(String name) {
        return parsed(name, Double::valueOf, "a number");
    }

    private <T> Optional<T> parsed(String name, Function<String, T> parser, String kind) {
        try {
            return text(name).map(parser);
        } catch (NumberFormatException e) {
            throw new InputException(name + " must be " + kind + ", not \"" + values.get(name) + "\"", e);
        }
    }
}
