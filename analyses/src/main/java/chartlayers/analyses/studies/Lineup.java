package chartlayers.analyses.studies;

import static java.util.stream.Collectors.toSet;

import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Edited;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.tables.Words;
import chartlayers.scenes.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The runs of one table. If their items differ, their labels and the {@code warning} say so. */
record Lineup<O extends Outcome>(List<Sample<O>> samples, String warning) {
    static final String OTHER_ITEMS = "other items";

    /** The question runs among these. */
    static Lineup<Answered> ofQuestions(List<? extends Run> runs) {
        return of(ofKind(runs, QuestionRun.class, "questions"));
    }

    /** The edit runs among these. */
    static Lineup<Edited> ofEdits(List<? extends Run> runs) {
        return of(ofKind(runs, EditRun.class, "edits"));
    }

    /** Runs of either kind, but not of both. */
    static Lineup<Outcome> ofOneKind(List<? extends Run> runs) {
        return of(ofKind(alike(runs), Run.class, "questions or edits"));
    }

    /** The same, where each run may have a benchmark of its own, as when a setting of the charts is varied. */
    static Lineup<Outcome> acrossBenchmarks(List<? extends Run> runs) {
        if (runs.stream().allMatch(runs.get(0)::comparableWith)) {
            return ofOneKind(runs);
        }
        var samples = alike(runs).stream()
                .map(run -> Lineup.<Outcome>sample(
                        run,
                        "in "
                                + run.benchmark()
                                        .path()
                                        .toAbsolutePath()
                                        .normalize()
                                        .getFileName()))
                .toList();
        return new Lineup<>(
                samples, "These runs are on different benchmarks, whose charts differ, so they are not paired.");
    }

    static <R extends Run> List<R> ofKind(List<? extends Run> runs, Class<R> kind, String items) {
        List<R> chosen = runs.stream().filter(kind::isInstance).map(kind::cast).toList();
        if (chosen.isEmpty()) {
            throw new InputException("this study needs a run on " + items + ", and was given none");
        }
        for (Run run : chosen) {
            if (!run.comparableWith(chosen.get(0))) {
                throw new InputException(chosen.get(0).name() + " and " + run.name() + " were made on different"
                        + " benchmarks, so their scores cannot be paired; tag them, and byTag sets them side by side");
            }
        }
        return chosen;
    }

    private static List<? extends Run> alike(List<? extends Run> runs) {
        if (runs.stream().map(Object::getClass).distinct().count() > 1) {
            throw new InputException("accuracy and mIoU do not share a table: give runs on questions or runs on edits");
        }
        return runs;
    }

    /** The items that most of the runs have go unremarked. */
    private static <O extends Outcome> Lineup<O> of(List<? extends Run> runs) {
        List<Long> all = runs.stream().map(run -> Slice.of(run).items()).toList();
        List<Long> sets = all.stream()
                .distinct()
                .sorted(Comparator.comparingInt(set -> -Collections.frequency(all, set)))
                .toList();
        var samples = new ArrayList<Sample<O>>();
        for (int i = 0; i < runs.size(); i++) {
            int set = sets.indexOf(all.get(i));
            samples.add(sample(runs.get(i), set == 0 ? "" : OTHER_ITEMS + (sets.size() > 2 ? " " + set : "")));
        }
        return new Lineup<>(
                samples,
                sets.size() == 1
                        ? ""
                        : "A run marked \"" + OTHER_ITEMS
                                + "\" did not get the same items as the rest. compare() keeps to those that two runs share.");
    }

    private static <O extends Outcome> Sample<O> sample(Run run, String remark) {
        var caveats = new ArrayList<>(run.caveats());
        if (!remark.isEmpty()) {
            caveats.add(remark);
        }
        return new Sample<>(run, Words.qualified(run.shortName(), caveats), Slice.of(run));
    }

    static Set<String> itemIds(List<? extends Outcome> outcomes) {
        return outcomes.stream().map(outcome -> outcome.item().id()).collect(toSet());
    }

    /** Starts a study that lists these runs side by side. */
    StudyBuilder study(String title) {
        StudyBuilder study = Study.titled(title);
        return warning.isEmpty() ? study : study.note(warning);
    }

    String scoreName() {
        return samples.get(0).scoreName();
    }
}
