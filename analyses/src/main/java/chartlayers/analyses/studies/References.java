package chartlayers.analyses.studies;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Edited;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Editors, then the baselines that put their scores in proportion: the input returned, and the input and the perfect
 * edit at each editor's output size. Those not given are taken from the benchmark's stored runs.
 *
 * @param missing the baselines that the benchmark has no run of on an editor's items
 */
record References(Lineup<Edited> lineup, Set<String> missing) {
    private static final String NO_EDIT = "no-edit";

    static References beside(List<? extends Run> runs) {
        List<EditRun> given = Lineup.ofKind(runs, EditRun.class, "edits");
        var editors = given.stream().filter(run -> !run.info().baseline()).toList();
        var baselines = new ArrayList<>(
                given.stream().filter(run -> run.info().baseline()).toList());
        var missing = new LinkedHashSet<String>();
        var stored = new HashMap<List<?>, List<EditRun>>();
        for (EditRun editor : editors) {
            for (String name : namesFor(editor)) {
                if (baselines.stream().noneMatch(run -> run.info().modelName().equals(name) && covers(run, editor))) {
                    stored
                            .computeIfAbsent(
                                    List.of(editor.benchmark().path(), name),
                                    unused -> stored(name, editor.benchmark()))
                            .stream()
                            .filter(run -> covers(run, editor))
                            .findFirst()
                            .map(run -> run.size() == editor.size() ? run : onItemsOf(editor, run))
                            .ifPresentOrElse(baselines::add, () -> missing.add(name));
                }
            }
        }
        var all = new ArrayList<>(editors);
        all.addAll(baselines);
        return new References(Lineup.ofEdits(all), missing);
    }

    StudyBuilder study(String title) {
        StudyBuilder study = lineup.study(title).decimals(2);
        if (lineup.samples().stream().anyMatch(sample -> sample.info().baseline())) {
            study.note("Baselines are reference rows, not bounds: no-edit returns the input, perfect the reference, and"
                    + " @WxH stretches either to an editor's output size first.");
        }
        return missing.isEmpty()
                ? study
                : study.note("For the missing reference rows, edit the same items with the editors "
                        + String.join(", ", missing) + ".");
    }

    private static List<String> namesFor(EditRun editor) {
        return editor.usualSize()
                .map(size -> List.of(NO_EDIT, NO_EDIT + "@" + size, "perfect@" + size))
                .orElse(List.of(NO_EDIT));
    }

    private static boolean covers(EditRun baseline, EditRun editor) {
        return Slice.of(baseline).items() == Slice.of(editor).items()
                || Lineup.itemIds(baseline.outcomes()).containsAll(Lineup.itemIds(editor.outcomes()));
    }

    private static List<EditRun> stored(String name, BenchmarkFolder benchmark) {
        return benchmark.runPaths().stream()
                .flatMap(path -> baselineAt(path, name, benchmark).stream())
                .toList();
    }

    /** A run that cannot be read counts as missing, since the study was not asked about it. */
    private static Optional<EditRun> baselineAt(Path path, String name, BenchmarkFolder benchmark) {
        try {
            var folder = RunFolder.open(path);
            RunInfo info = folder.info();
            return info.kind().equals(RunInfo.EDITS)
                            && info.baseline()
                            && info.modelName().equals(name)
                    ? Optional.of((EditRun) Run.read(benchmark, folder))
                    : Optional.empty();
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    private static EditRun onItemsOf(EditRun editor, EditRun baseline) {
        Set<String> ids = Lineup.itemIds(editor.outcomes());
        return baseline.where(edited -> ids.contains(edited.edit().id()));
    }
}
