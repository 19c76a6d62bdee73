package chartlayers.workbench.runs;

import chartlayers.analyses.scoring.ReferenceRow;
import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Digests;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.workbench.models.ImageEditor;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Reply;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.models.Vlm;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Makes the runs that a {@link Selection} describes. */
record Runner(BenchmarkFolder benchmark, Filter filter, Asking asking, RunOptions options) {
    QuestionRun ask(Vlm model) {
        var local = options.schedule().preferring(model.jobs());
        return with(options.withSchedule(local))
                .answer(model.spec(), model.identity(), new AskJob(benchmark, model, asking), turns());
    }

    QuestionRun replies(String model, List<QuestionRow> questions, Map<String, String> replies) {
        List<Turn> turns = Turn.of(questions, asking.rotated());
        requireAll(turns, replies.keySet());
        return answer(model, imported(model, replies), new StoredReplies(Map.copyOf(replies)), turns);
    }

    EditRun edit(ImageEditor editor) {
        if (editor.identity().containsKey(RunInfo.BASELINE)) {
            var row = ReferenceRow.parse(editor.spec()).orElseThrow();
            return score("Scoring " + row, editor.spec(), editor.identity(), new Predictions.OfReference(row), edits());
        }
        return withReferenceRows(with(options.withSchedule(options.schedule().preferring(editor.jobs())))
                .score("Editing", editor.spec(), editor.identity(), new Predictions.OfEditor(editor), edits()));
    }

    EditRun images(String editor, List<EditRow> edits, Map<String, Path> images) {
        requireAll(edits, images.keySet());
        var files = new TreeMap<String, String>();
        var hashes = new TreeMap<String, String>();
        images.forEach((id, file) -> {
            files.put(id, file.toAbsolutePath().toString());
            try {
                hashes.put(
                        id, MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString());
            } catch (IOException e) {
                throw FileErrors.cannot("read " + file, e);
            }
        });
        return withReferenceRows(
                score("Scoring", editor, imported(editor, hashes), new Predictions.OfFiles(files), edits));
    }

    List<QuestionRow> questions() {
        return filter.questions(benchmark.questions());
    }

    List<EditRow> edits() {
        return filter.edits(benchmark.edits());
    }

    private List<Turn> turns() {
        return Turn.of(questions(), asking.rotated());
    }

    private static void requireAll(List<? extends Keyed> items, Set<String> given) {
        for (Keyed item : items) {
            if (!given.contains(item.id())) {
                throw new InputException("nothing was given for " + item.id() + ", so nothing was imported");
            }
        }
    }

    /** What was imported is part of the identity, so that other files never resume the run. */
    private static Map<String, String> imported(String name, Map<String, String> content) {
        return Map.of("name", name, "imported", Digests.ofJson(content));
    }

    private QuestionRun answer(String spec, Map<String, String> model, AnswerJob job, List<Turn> turns) {
        var settings = new TreeMap<>(asking.settings());
        settings.putAll(filter.settings());
        RunInfo info = info(RunInfo.QUESTIONS, spec, model, settings, turns.size());
        Path folder = Runs.folder(benchmark, info, options.name());
        return (QuestionRun) Run.read(benchmark, Runs.drive(folder, info, job, turns, options.schedule()));
    }

    private EditRun score(
            String title, String spec, Map<String, String> editor, Predictions predictions, List<EditRow> edits) {
        asking.requireDefault();
        RunInfo info = info(RunInfo.EDITS, spec, editor, filter.settings(), edits.size());
        Path folder = Runs.folder(benchmark, info, options.name());
        var job = new EditJob(title, benchmark, BenchmarkFolder.RUNS + "/" + folder.getFileName(), predictions);
        return (EditRun) Run.read(benchmark, Runs.drive(folder, info, job, edits, options.schedule()));
    }

    /** Scores the rows that an editor's tables show beside it, at the size that it returned most often. */
    private EditRun withReferenceRows(EditRun run) {
        var references = with(RunOptions.DEFAULT.withSchedule(options.schedule()));
        references.edit(Specs.editor("no-edit", Options.NONE));
        run.usualSize().ifPresent(size -> {
            references.edit(Specs.editor("no-edit@" + size, Options.NONE));
            references.edit(Specs.editor("perfect@" + size, Options.NONE));
        });
        return run;
    }

    private RunInfo info(String kind, String spec, Map<String, String> model, Map<String, String> settings, int items) {
        return new RunInfo(
                RunInfo.FORMAT,
                kind,
                spec,
                model,
                settings,
                benchmark.manifest().fingerprint(),
                items,
                options.tags());
    }

    Runner with(Filter newFilter) {
        return new Runner(benchmark, newFilter, asking, options);
    }

    Runner with(Asking newAsking) {
        return new Runner(benchmark, filter, newAsking, options);
    }

    Runner with(RunOptions newOptions) {
        return new Runner(benchmark, filter, asking, newOptions);
    }

    private record StoredReplies(Map<String, String> replies) implements AnswerJob {
        @Override
        public String title() {
            return "Importing";
        }

        @Override
        public void work(List<Turn> turns, Consumer<AnswerRow> done) {
            for (Turn turn : turns) {
                done.accept(turn.answered(Reply.of(Objects.requireNonNull(replies.get(turn.id()), turn.id())), null));
            }
        }
    }
}
