package chartlayers.analyses.store;

import chartlayers.scenes.InputException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A run's results beside the items that they answer. This is what studies take. */
public sealed interface Run permits QuestionRun, EditRun {
    BenchmarkFolder benchmark();

    RunFolder folder();

    List<? extends Result> results();

    default String name() {
        return folder().name();
    }

    default RunInfo info() {
        return folder().info();
    }

    /** Whether it has a record, failed or not, for every item that it covers. */
    default boolean finished() {
        return results().size() == info().items();
    }

    /** Reads a question run or an edit run of the benchmark. */
    static Run read(BenchmarkFolder benchmark, RunFolder folder) {
        if (!folder.info().benchmark().equals(benchmark.manifest().fingerprint())) {
            throw new InputException(
                    "run " + folder.name() + " was made on another benchmark than " + benchmark.path());
        }
        if (folder.info().kind().equals(RunInfo.EDITS)) {
            var scores = folder.results(ScoreRow.class);
            return new EditRun(benchmark, folder, itemsOf(scores, ScoreRow::id, benchmark.edits(), folder), scores);
        }
        var answers = folder.results(AnswerRow.class);
        return new QuestionRun(
                benchmark, folder, itemsOf(answers, AnswerRow::question, benchmark.questions(), folder), answers);
    }

    private static <R, I extends Item> List<I> itemsOf(
            List<R> results, Function<R, String> itemId, List<I> items, RunFolder folder) {
        Map<String, I> byId = items.stream().collect(Collectors.toMap(Item::id, item -> item));
        return results.stream()
                .map(itemId)
                .map(id -> {
                    I item = byId.get(id);
                    if (item == null) {
                        throw new InputException(
                                "run " + folder.name() + " is invalid: the benchmark has no item \"" + id + "\"");
                    }
                    return item;
                })
                .toList();
    }
}
