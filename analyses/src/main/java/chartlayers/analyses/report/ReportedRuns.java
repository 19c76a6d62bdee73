package chartlayers.analyses.report;

import static java.util.Comparator.comparing;

import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.studies.Audit;
import chartlayers.scenes.InputException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A benchmark's runs by kind: models before baselines, whole runs before others, and the best first.
 *
 * @param leftOut why any run could not be read; one such run does not cost the report on all the rest
 */
record ReportedRuns(
        List<QuestionRun> answers,
        List<EditRun> edits,
        List<CharxivRun> charxiv,
        List<Audit> audits,
        List<String> leftOut) {
    static ReportedRuns of(BenchmarkFolder benchmark, List<CharxivRun> given) {
        List<Object> read = benchmark.runPaths().parallelStream()
                .map(path -> read(benchmark, path))
                .toList();
        List<Run> ranked = only(Run.class, read).stream()
                .map(run -> Map.entry(
                        run,
                        run.outcomes().stream()
                                .mapToDouble(Outcome::score)
                                .average()
                                .orElse(0)))
                .sorted(comparing((Map.Entry<Run, Double> run) ->
                                run.getKey().info().baseline())
                        .thenComparing(run -> !isPlain(run.getKey()))
                        .thenComparing(run -> !run.getKey().finished())
                        .thenComparing(run -> -run.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        var charxiv = new ArrayList<>(given);
        only(CharxivRun.class, read).stream()
                .filter(stored -> given.stream().noneMatch(run -> run.info().equals(stored.info())))
                .forEach(charxiv::add);
        return new ReportedRuns(
                only(QuestionRun.class, ranked),
                only(EditRun.class, ranked),
                charxiv,
                only(Audit.class, read),
                only(String.class, read));
    }

    /** The run, of whatever kind it is, or why it cannot be read. */
    private static Object read(BenchmarkFolder benchmark, Path path) {
        try {
            var folder = RunFolder.open(path);
            return switch (folder.info().kind()) {
                case Audit.KIND -> new Audit(benchmark, folder);
                case CharxivRun.KIND -> CharxivRun.open(path);
                default -> Run.read(benchmark, folder);
            };
        } catch (InputException e) {
            return String.valueOf(e.getMessage()).replace(benchmark.path() + File.separator, "");
        }
    }

    /** Whether it is on whole images and the stored order of choices. */
    static boolean isPlain(Run run) {
        return run.info().condition().equals(RunInfo.IMAGE) && !run.info().rotated();
    }

    /** The plain runs that have results, by models rather than baselines. */
    static <R extends Run> List<R> contenders(List<R> runs) {
        return runs.stream()
                .filter(run -> isPlain(run) && !run.info().baseline() && run.size() > 0)
                .toList();
    }

    List<Run> all() {
        var all = new ArrayList<Run>(answers);
        all.addAll(edits);
        return all;
    }

    private static <R> List<R> only(Class<R> kind, List<?> runs) {
        return runs.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
