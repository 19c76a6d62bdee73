package chartlayers.workbench.runs;

import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.scenes.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Which of a benchmark's items a run covers.
 *
 * @param allowed for each column that is narrowed, the values to keep
 */
record Filter(
        Map<String, SortedSet<String>> allowed, @Nullable Integer limit) {
    static final Filter ALL = new Filter(Map.of(), null);

    private static final Map<String, Function<QuestionRow, String>> QUESTION_COLUMNS = Map.of(
            "split", Item::split, "paradigm", Item::paradigm, "family", Item::family, "style", QuestionRow::style);
    private static final Map<String, Function<EditRow, String>> EDIT_COLUMNS = Map.of(
            "split", Item::split,
            "paradigm", Item::paradigm,
            "family", Item::family,
            "category", EditRow::category,
            "subtype", EditRow::subtype);

    Filter {
        if (limit != null && limit < 1) {
            throw new InputException("the limit must be 1 or more, not " + limit);
        }
    }

    /** No values, {@code all} or {@code both} lifts the narrowing. */
    Filter with(String column, String... values) {
        var more = new HashMap<>(allowed);
        more.put(column, new TreeSet<>(List.of(values)));
        if (values.length == 0
                || List.of(values).contains("all")
                || List.of(values).contains("both")) {
            more.remove(column);
        }
        return new Filter(Map.copyOf(more), limit);
    }

    List<QuestionRow> questions(List<QuestionRow> all) {
        return take(
                "questions",
                all,
                QUESTION_COLUMNS,
                question -> Objects.requireNonNullElse(question.twins(), question.id()),
                List.of(question -> question.style() + question.family(), Item::paradigm));
    }

    List<EditRow> edits(List<EditRow> all) {
        // A matched edit is of use only beside the one that it repeats.
        return take(
                "edits",
                all,
                EDIT_COLUMNS,
                edit -> Objects.requireNonNullElse(edit.matched(), edit.id()),
                List.of(Item::family, Item::paradigm));
    }

    private <I extends Item> List<I> take(
            String noun,
            List<I> all,
            Map<String, Function<I, String>> columns,
            Function<I, String> setOf,
            List<Function<I, String>> strata) {
        if (all.isEmpty()) {
            throw new InputException("this benchmark has no " + noun);
        }
        List<I> kept = all;
        for (var entry : new TreeMap<>(allowed).entrySet()) {
            Function<I, String> column = columns.get(entry.getKey());
            if (column == null) {
                throw new InputException(noun + " have no " + entry.getKey());
            }
            Set<String> present =
                    new TreeSet<>(all.stream().map(column).distinct().toList());
            for (String value : entry.getValue()) {
                if (!present.contains(value)) {
                    throw new InputException("this benchmark has no " + noun + " of " + entry.getKey() + " \"" + value
                            + "\"; it has " + String.join(", ", present));
                }
            }
            kept = kept.stream()
                    .filter(item -> entry.getValue().contains(column.apply(item)))
                    .toList();
        }
        List<I> taken = limit == null ? kept : Sample.of(kept, limit, setOf, strata);
        if (taken.isEmpty()) {
            throw new InputException(
                    "no " + noun + " fit " + settings() + (kept.isEmpty() ? "" : ": a limit never splits a set"));
        }
        return taken;
    }

    Map<String, String> settings() {
        var settings = new TreeMap<String, String>();
        allowed.forEach((column, values) -> settings.put(column, String.join(",", values)));
        if (limit != null) {
            settings.put("limit", limit.toString());
        }
        return settings;
    }
}
