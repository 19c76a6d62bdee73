package chartlayers.analyses.studies;

import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.tables.RecordTables;
import chartlayers.scenes.InputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A way to sort items into groups. An item for which it gives null is in none. */
record Facet(String name, Function<Item, @Nullable Object> groupOf) {
    private static final Map<String, String> COLUMNS = Map.of(
            "changed_area",
            "changed_pixels",
            "area",
            "changed_pixels",
            "overlap",
            "overlap_pixels",
            "class",
            "element_class");

    /** A number with more values than this is grouped by quartile. */
    private static final int MOST_LEVELS = 6;

    private static final int MOST_GROUPS = 3000;

    /** Groups by a column of the samples' items, such as {@code paradigm} or {@code element class}. */
    static Facet named(String name, List<? extends Sample<?>> samples) {
        String key = name.toLowerCase(Locale.ROOT).replaceAll("[ -]", "_");
        if (key.equals(Columns.FAMILY)) {
            return new Facet(name, Outcome::familyOf);
        }
        if (key.equals("held_out")) {
            return new Facet(name, item -> item.heldOut() ? "held out" : "seen");
        }
        var items = new HashMap<String, Item>();
        var itemSets = new HashSet<Long>();
        samples.stream()
                .filter(sample -> itemSets.add(sample.slice().items()))
                .flatMap(sample -> sample.outcomes().stream())
                .forEach(outcome -> items.put(outcome.item().id(), outcome.item()));
        if (items.isEmpty()) {
            return new Facet(name, item -> null);
        }
        var type = items.values().iterator().next().getClass().asSubclass(Record.class);
        var column = RecordTables.column(type, COLUMNS.getOrDefault(key, key));
        Function<Item, @Nullable Object> value = item -> column.apply((Record) item);
        double[] numbers = items.values().stream()
                .map(value)
                .filter(Number.class::isInstance)
                .mapToDouble(number -> ((Number) number).doubleValue())
                .sorted()
                .toArray();
        if (Arrays.stream(numbers).distinct().count() <= MOST_LEVELS) {
            return new Facet(name, value);
        }
        var quartiles = quartiles(numbers);
        return new Facet(
                name,
                item -> value.apply(item) instanceof Number number
                        ? quartiles.get(quartiles.ceilingKey(number.doubleValue()))
                        : null);
    }

    /** The name of each quartile by its highest value. Equal values stay together, so there may be fewer than four. */
    private static NavigableMap<Double, String> quartiles(double[] sorted) {
        var names = new TreeMap<Double, String>();
        int start = 0;
        for (int quarter = 1; quarter <= 4 && start < sorted.length; quarter++) {
            int end = Math.max(start, (sorted.length * quarter + 3) / 4 - 1);
            while (end + 1 < sorted.length && sorted[end + 1] == sorted[end]) {
                end++;
            }
            names.put(sorted[end], "Q" + quarter + ": " + brief(sorted[start]) + " to " + brief(sorted[end]));
            start = end + 1;
        }
        return names;
    }

    private static String brief(double number) {
        return Values.plain(
                number == Math.rint(number)
                        ? number
                        : BigDecimal.valueOf(number).round(new MathContext(3)).doubleValue());
    }

    <O extends Outcome> SortedMap<String, Sample<O>> split(Sample<O> sample) {
        return split(sample, outcome -> groupOf.apply(outcome.item()));
    }

    static <O extends Outcome> SortedMap<String, Sample<O>> split(
            Sample<O> sample, Function<? super O, ? extends @Nullable Object> groupOf) {
        Map<Object, Slice<O>> groups = sample.slice().split(groupOf);
        if (groups.size() > MOST_GROUPS) {
            throw new InputException("that makes " + groups.size() + " groups, and a breakdown takes at most "
                    + MOST_GROUPS + "; the run's table() has a row for each item");
        }
        var sorted = new TreeMap<String, Sample<O>>(Values.NATURAL);
        groups.forEach((group, some) -> sorted.put(group.toString(), sample.narrowedTo(some)));
        return sorted;
    }
}
