package chartlayers.analyses.studies;

import chartlayers.analyses.statistics.Estimate;
import chartlayers.analyses.statistics.Resampled;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunInfo;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Some of a run's outcomes under the name that tables give them. Narrowing it keeps its draws. */
record Sample<O extends Outcome>(Run run, String label, Slice<O> slice) {
    List<O> outcomes() {
        return slice.outcomes();
    }

    RunInfo info() {
        return run.info();
    }

    int size() {
        return outcomes().size();
    }

    Sample<O> where(Predicate<? super O> test) {
        return narrowedTo(slice.where(test));
    }

    Sample<O> onItems(Predicate<Item> test) {
        return where(outcome -> test.test(outcome.item()));
    }

    Sample<O> narrowedTo(Slice<O> some) {
        return new Sample<>(run, label, some);
    }

    Resampled mean(ToDoubleFunction<? super O> score) {
        return slice.mean(score);
    }

    Estimate share(Predicate<? super O> test) {
        return mean(outcome -> test.test(outcome) ? 100 : 0).estimate();
    }

    /** Accuracy or mIoU. */
    Resampled score() {
        return slice.score();
    }

    /** What guessing scores; NaN for edits, and for no items. */
    double chance() {
        return slice.chance();
    }

    /** A row that starts with the run's name. */
    StudyRow row() {
        return StudyRow.of(Columns.RUN, label);
    }

    /** Adds the count and the score, and chance where there is such a thing. */
    StudyRow scored(StudyRow row) {
        row = row.with(Printout.N, size()).with(scoreName(), score().estimate());
        return info().kind().equals(RunInfo.EDITS) ? row : row.with(Sketch.CHANCE, chance());
    }

    String scoreName() {
        return info().kind().equals(RunInfo.EDITS) ? Columns.MIOU : Columns.ACCURACY;
    }
}
