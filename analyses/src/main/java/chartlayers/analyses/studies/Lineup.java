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
import java.util.List;
import java.util.Set;

/** The runs of one table. They are of one benchmark, and if their items differ, each one's label says which it has. */
record Lineup<O extends Outcome>(List<Sample<O>> samples, boolean itemsDiffer) {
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
        if (runs.stream().map(Object::getClass).distinct().count() > 1) {
            throw new InputException("accuracy and mIoU do not share a table: give runs on questions or runs on edits");
        }
        return of(ofKind(runs, Run.class, "questions or edits"));
    }

    static <R extends Run> List<R> ofKind(List<? extends Run> runs, Class<R> kind, String items) {
        List<R> chosen = runs.stream().filter(kind::isInstance).map(kind::cast).toList();
        if (chosen.isEmpty()) {
            throw new InputException("this study needs a run on " + items + ", and was given none");
        }
        for (Run run : chosen) {
            if (!run.comparableWith(chosen.get(0))) {
                throw new InputException(chosen.get(0).name() + " and " + run.name()
                        + " were made on different benchmarks, so their scores cannot be compared");
            }
        }
        return chosen;
    }

    private static <O extends Outcome> Lineup<O> of(List<? extends Run> runs) {
        List<Long> itemSets =
                runs.stream().map(run -> Slice.of(run).items()).distinct().toList();
        var samples = new ArrayList<Sample<O>>();
        for (Run run : runs) {
            Slice<O> slice = Slice.of(run);
            var caveats = new ArrayList<>(run.caveats());
            if (itemSets.size() > 1) {
                caveats.add("item set " + (itemSets.indexOf(slice.items()) + 1));
            }
            samples.add(new Sample<>(run, Words.qualified(run.name(), caveats), slice));
        }
        return new Lineup<>(samples, itemSets.size() > 1);
    }

    static Set<String> itemIds(List<? extends Outcome> outcomes) {
        return outcomes.stream().map(outcome -> outcome.item().id()).collect(toSet());
    }

    /** Starts a study that lists these runs side by side. */
    StudyBuilder study(String title) {
        StudyBuilder study = Study.titled(title);
        return itemsDiffer
                ? study.note("These runs cover different items: compare only those of one item set, or use compare(),"
                        + " which keeps to the items that two runs share.")
                : study;
    }

    String scoreName() {
        return samples.get(0).scoreName();
    }
}
