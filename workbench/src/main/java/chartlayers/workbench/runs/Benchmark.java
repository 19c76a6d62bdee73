package chartlayers.workbench.runs;

import chartlayers.analyses.report.Report;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.analyses.studies.AuditSample;
import chartlayers.analyses.studies.Studies;
import chartlayers.analyses.studies.Study;
import chartlayers.analyses.tables.RecordTables;
import chartlayers.scenes.InputException;
import chartlayers.scenes.dsl.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import tech.tablesaw.api.Table;

/** A benchmark on disk, with its runs: {@code bench.test().ask(model)}. */
public record Benchmark(BenchmarkFolder folder) {
    public static Benchmark open(Path path) {
        return new Benchmark(BenchmarkFolder.open(path));
    }

    /** The items of every split. */
    public Selection all() {
        return Selection.of(folder);
    }

    /** The items of the test split, which is the one to report. */
    public Selection test() {
        return all().split("test");
    }

    public Selection validation() {
        return all().split("validation");
    }

    public Selection train() {
        return all().split("train");
    }

    /** A row for each question. */
    public Table questions() {
        return RecordTables.of("questions", QuestionRow.class, folder.questions());
    }

    /** A row for each edit. */
    public Table edits() {
        return RecordTables.of("edits", EditRow.class, folder.edits());
    }

    /** One of its charts by id, such as {@code line-0010}, as a scene to look at, take apart or edit. */
    public Scene scene(String chart) {
        return StoredCharts.scene(folder, chart);
    }

    /** Candidates, drops by reason, and kept items. */
    public Study accounting() {
        return Studies.accounting(folder);
    }

    /** A hundred questions, stratified by family, laid out for review. */
    public AuditSample auditSample() {
        return Studies.auditSample(folder);
    }

    /** Writes {@code report.html} from all its runs, and returns the path. */
    public Path report() {
        return Report.write(folder);
    }

    /** Every stored run on its questions or edits, by name. */
    public List<Run> runs() {
        return Run.all(folder);
    }

    /** The stored run on questions that has this name. */
    public QuestionRun questionRun(String name) {
        return run(name, QuestionRun.class);
    }

    /** The stored run on edits that has this name. */
    public EditRun editRun(String name) {
        return run(name, EditRun.class);
    }

    private <R extends Run> R run(String name, Class<R> kind) {
        List<String> stored = folder.runPaths().stream()
                .map(path -> path.getFileName().toString())
                .toList();
        if (!stored.contains(name)) {
            throw new InputException("no run \"" + name + "\" in " + folder.path() + "; it has "
                    + (stored.isEmpty() ? "none" : String.join(", ", stored)));
        }
        var found = RunFolder.open(folder.path().resolve(BenchmarkFolder.RUNS).resolve(name));
        Run run = Run.read(folder, found);
        if (!kind.isInstance(run)) {
            throw new InputException(name + " is a run on " + found.info().kind());
        }
        return kind.cast(run);
    }

    @Override
    public String toString() {
        return "benchmark " + folder.path() + ": " + counted("chart") + ", " + counted("question") + ", "
                + counted("edit");
    }

    private String counted(String noun) {
        int count = folder.manifest().counts().getOrDefault(noun + "s", 0);
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
