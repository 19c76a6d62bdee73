package chartlayers.analyses.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import chartlayers.analyses.statistics.Estimate;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import tech.tablesaw.api.Table;

/** How runs of either kind present themselves. */
final class Summaries {
    private Summaries() {}

    /** A line for the whole score, and one for each part. */
    static <O extends Outcome> String scores(String name, List<O> outcomes, Function<O, String> partOf) {
        var draws = Outcome.bootstrap(outcomes);
        var text = new StringBuilder(
                line(name, draws.mean(outcomes, Outcome::score).estimate()));
        outcomes.stream()
                .collect(groupingBy(partOf, TreeMap::new, toList()))
                .forEach((part, some) -> text.append(
                        line("  " + part, draws.mean(some, Outcome::score).estimate())));
        return text.toString();
    }

    static String line(String name, Estimate estimate) {
        return String.format(Locale.ROOT, "\n  %-21s %s", name, estimate);
    }

    /** The items' columns, then those that only the results have. */
    static Table joined(Table items, Table results) {
        results.columns().stream()
                .filter(column -> !items.containsColumn(column.name()))
                .forEach(items::addColumns);
        return items;
    }
}
