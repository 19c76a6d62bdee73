package chartlayers.analyses.store;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import chartlayers.analyses.statistics.Estimate;
import chartlayers.analyses.store.Exhibits.Exhibit;
import chartlayers.analyses.store.Exhibits.Picture;
import chartlayers.analyses.tables.RecordTables;
import chartlayers.analyses.tables.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * A run on edits, or a filtered part of one; {@code results.get(i)} is the result for {@code edits.get(i)}. Filters
 * chain, and every study takes their result: {@code run.family("binding").worst(3).show()}.
 */
public record EditRun(
        BenchmarkFolder benchmark, RunFolder folder, List<EditRow> edits, List<ScoreRow> results, Subset subset)
        implements Run {

    @Override
    public List<EditRow> items() {
        return edits;
    }

    @Override
    public List<Edited> outcomes() {
        return IntStream.range(0, size())
                .mapToObj(i -> new Edited(edits.get(i), results.get(i)))
                .toList();
    }

    /** The mean mIoU in percent, with its interval. A failed request counts as 0. */
    public Estimate miou() {
        var scored = outcomes();
        return Outcome.bootstrap(scored).mean(scored, Edited::score).estimate();
    }

    /** The size that the editor returned most often, such as {@code 1184x880}; nothing if it returned no image. */
    public Optional<String> usualSize() {
        return results.stream()
                .filter(row -> row.width() != null && row.height() != null)
                .collect(groupingBy(row -> Arrays.asList(row.width(), row.height()), LinkedHashMap::new, counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(size -> size.getKey().get(0) + "x" + size.getKey().get(1));
    }

    /** The edits that pass a test, such as {@code e -> e.edit().changedPixels() < 500}. */
    public EditRun where(Predicate<? super Edited> test) {
        return where("filtered", test);
    }

    /** The requests that returned no image. */
    public EditRun failed() {
        return where("failed only", edited -> !edited.result().replied());
    }

    /** Only {@code local}, {@code binding}, {@code visibility}, {@code reorder} or {@code matched} edits. */
    public EditRun family(String family) {
        return having("family", family, Outcome::familyOf);
    }

    /** Only {@code data}, {@code visual}, {@code text} or {@code layout} edits. */
    public EditRun category(String category) {
        return having("category", category, EditRow::category);
    }

    public EditRun subtype(String subtype) {
        return having("subtype", subtype, EditRow::subtype);
    }

    public EditRun paradigm(String paradigm) {
        return having("paradigm", paradigm, EditRow::paradigm);
    }

    public EditRun split(String split) {
        return having("split", split, EditRow::split);
    }

    /** The edits with the lowest mIoU, lowest first. */
    public EditRun worst(int count) {
        return ranked("worst ", count, comparingDouble(Edited::score));
    }

    /** The edits with the highest mIoU, highest first. */
    public EditRun best(int count) {
        return ranked("best ", count, comparingDouble(Edited::score).reversed());
    }

    @Override
    public Table table() {
        return Summaries.joined(
                RecordTables.of(name(), EditRow.class, edits), RecordTables.of(name(), ScoreRow.class, results));
    }

    @Override
    public Exhibits show(int count) {
        return Exhibits.first(count, outcomes(), this::exhibit);
    }

    @Override
    public String toString() {
        int failures = failed().size();
        return label() + ": " + size() + " edits by " + Words.oneLine(info().modelName())
                + (failures == 0 ? "" : ", of which " + failures + " failed")
                + Summaries.scores("mIoU", outcomes(), edited -> Outcome.familyOf(edited.edit()));
    }

    private EditRun ranked(String filter, int count, Comparator<Edited> order) {
        return with(
                filter + count,
                Exhibits.head(count, outcomes().stream().sorted(order).toList()));
    }

    private EditRun having(String column, String value, Function<EditRow, String> valueOf) {
        Subset.requireKnown(column, value, benchmark.edits(), valueOf);
        return where(value + " only", edited -> valueOf.apply(edited.edit()).equals(value));
    }

    private EditRun where(String filter, Predicate<? super Edited> test) {
        return with(filter, outcomes().stream().filter(test).toList());
    }

    private EditRun with(String filter, List<Edited> kept) {
        return new EditRun(
                benchmark,
                folder,
                kept.stream().map(Edited::edit).toList(),
                kept.stream().map(Edited::result).toList(),
                subset.and(filter));
    }

    private Exhibit exhibit(Edited edited) {
        EditRow edit = edited.edit();
        ScoreRow scores = edited.result();
        var pictures = new ArrayList<>(List.of(
                new Picture("input", benchmark.file(edit.input())),
                new Picture("reference", benchmark.file(edit.reference()))));
        if (scores.prediction() != null) {
            pictures.add(new Picture("prediction", benchmark.file(scores.prediction())));
        }
        String verdict = scores.replied()
                ? String.format(
                        Locale.ROOT,
                        "mIoU %.1f, edit accuracy %.1f, preservation accuracy %.1f",
                        scores.miou(),
                        scores.editAccuracy(),
                        scores.preservationAccuracy())
                : scores.status();
        return new Exhibit(
                edit.id() + ": " + edit.family(),
                List.copyOf(pictures),
                Words.oneLine(edit.instruction()) + "\n" + Words.oneLine(verdict));
    }
}
