package chartlayers.analyses.store;

import chartlayers.analyses.tables.Words;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** A run's results beside the items that they answer. This is what studies take. */
public sealed interface Run permits QuestionRun, EditRun {
    /** The setting in a reworded benchmark's manifest that holds the fingerprint of the one that it was made from. */
    String REWORDED_FROM = "reworded_from";

    /** The setting that names the model that reworded it. */
    String REWORDED_BY = "reworded_by";

    BenchmarkFolder benchmark();

    RunFolder folder();

    /** The item of each result. */
    List<? extends Item> items();

    List<? extends Result> results();

    Subset subset();

    /** Each item with its result. */
    List<? extends Outcome> outcomes();

    /** A row for each result, with the columns of its item. */
    Table table();

    default String name() {
        return folder().name();
    }

    default RunInfo info() {
        return folder().info();
    }

    /** How many results this value holds. */
    default int size() {
        return results().size();
    }

    /** Whether the stored run has a record, failed or not, for every item that it covers. */
    default boolean finished() {
        return subset().stored() == info().items();
    }

    /** Whatever a reader must know before taking its scores for a model's whole, ordinary run. */
    default List<String> caveats() {
        var caveats = new ArrayList<String>();
        if (info().baseline()) {
            caveats.add("baseline");
        }
        if (!info().condition().equals(RunInfo.IMAGE)
                && !name().contains(info().condition().replaceAll("\\W+", "-"))) {
            caveats.add(info().condition());
        }
        if (info().rotated() && !name().contains(RunInfo.ROTATED)) {
            caveats.add(RunInfo.ROTATED);
        }
        if (benchmark().manifest().settings().get(REWORDED_BY) instanceof String author) {
            caveats.add("reworded by " + author);
        }
        if (!finished()) {
            caveats.add("unfinished: " + subset().stored() + " of " + info().items());
        }
        caveats.addAll(subset().filters());
        return caveats;
    }

    /** Whether the other run is on the same benchmark, or on one that differs only by rewording. */
    default boolean comparableWith(Run other) {
        return origin(this).equals(origin(other));
    }

    private static Object origin(Run run) {
        return run.benchmark()
                .manifest()
                .settings()
                .getOrDefault(REWORDED_FROM, run.info().benchmark());
    }

    /** Whether the other run is of the same model. A hash of imported replies tells runs apart, not models. */
    default boolean sameModel(RunInfo other) {
        return Stream.of(info(), other)
                .flatMap(run -> run.model().keySet().stream())
                .allMatch(part -> part.equals("imported")
                        || Objects.equals(
                                info().model().get(part), other.model().get(part)));
    }

    /** Its name without the hash that a made-up one ends in, unless only that tells it from another run. */
    default String shortName() {
        String hash = hashOf(info());
        if (!name().endsWith(hash)) {
            return name();
        }
        String stem = name().replaceFirst("-?" + hash + "$", "");
        Pattern alike = Pattern.compile(Pattern.quote(stem) + "(-?\\p{XDigit}{8})?");
        String[] namesakes = folder().path()
                .toAbsolutePath()
                .resolveSibling(".")
                .toFile()
                .list((runs, run) -> alike.matcher(run).matches());
        // A made-up name keeps only ASCII, which may leave nothing of the model's.
        String model = info().bareModelName();
        String words = model.matches("\\p{ASCII}*") ? stem : model + info().variant();
        return namesakes != null && namesakes.length == 1 && !words.isEmpty()
                ? words
                : (words + "-" + hash).replaceFirst("^-", "");
    }

    /** The eight digits that stand for an identity in the name of a run that the user did not name. */
    static String hashOf(RunInfo info) {
        return UUID.nameUUIDFromBytes(Json.line(info.identity()).getBytes(StandardCharsets.UTF_8))
                .toString()
                .substring(0, 8);
    }

    /** Its name and its caveats, as tables show it. */
    default String label() {
        return Words.qualified(shortName(), caveats());
    }

    /** Its first few items, as pictures with their replies or scores. */
    default Exhibits show() {
        return show(Exhibits.USUAL_COUNT);
    }

    /** So many of its items, as pictures with their replies or scores. */
    Exhibits show(int count);

    /** Every run on the benchmark's questions or edits, by name. */
    static List<Run> all(BenchmarkFolder benchmark) {
        return benchmark.runs().stream()
                .filter(folder -> List.of(RunInfo.QUESTIONS, RunInfo.EDITS)
                        .contains(folder.info().kind()))
                .map(folder -> read(benchmark, folder))
                .toList();
    }

    /** Reads a question run or an edit run of the benchmark. */
    static Run read(BenchmarkFolder benchmark, RunFolder folder) {
        if (!folder.info().benchmark().equals(benchmark.manifest().fingerprint())) {
            throw new InputException(
                    "run " + folder.name() + " was made on another benchmark than " + benchmark.path());
        }
        if (folder.info().kind().equals(RunInfo.EDITS)) {
            var scores = folder.results(ScoreRow.class, benchmark.editTable::held);
            var edits = scores.stream()
                    .map(row -> benchmark.editTable.item(row.id(), folder))
                    .toList();
            return new EditRun(benchmark, folder, edits, scores, Subset.all(scores.size()));
        }
        var answers = folder.results(AnswerRow.class, benchmark.questionTable::held);
        var questions = answers.stream()
                .map(row -> benchmark.questionTable.item(row.question(), folder))
                .toList();
        return new QuestionRun(benchmark, folder, questions, answers, Subset.all(answers.size()));
    }
}
