package chartlayers.analyses.studies;

import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The same questions with the image taken away, or some of its layers. */
final class Controls {
    private Controls() {}

    static Study textOnly(List<? extends Run> runs) {
        var study = Study.titled("Accuracy with and without the image (%)");
        for (var pair : pairs(runs, RunInfo.TEXT_ONLY::equals, "a text-only run", study)) {
            for (Part part : Part.of(pair.first())) {
                study.add(pair.compare(pair.first().row(), part, "image", "text only")
                        .with(Sketch.CHANCE, part.chance(pair.first())));
            }
        }
        return study.note("The difference is what the image adds. What a text-only run scores above chance on named"
                        + " questions leaks through their words; on twins, words alone cannot beat chance.")
                .plotted(Sketch.of("Accuracy (%)", List.of("image", "text only"))
                        .panels(Columns.FAMILY)
                        .series(Sketch.MEASURE)
                        .rows(Columns.RUN, Columns.STYLE))
                .build();
    }

    static Study ablation(List<? extends Run> runs) {
        var study = Study.titled("Accuracy with layers left out of the image (%)");
        for (var pair :
                pairs(runs, condition -> condition.startsWith(RunInfo.WITHOUT), "a run without some layer", study)) {
            String condition = pair.second().info().condition();
            List<String> layers =
                    List.of(condition.substring(RunInfo.WITHOUT.length()).split(",\\s*"));
            for (boolean removed : List.of(false, true)) {
                var some = pair.onItems(item -> losesItsSubject(item, layers) == removed);
                StudyRow start = StudyRow.of("condition", condition)
                        .with("subject", removed ? "subject removed" : "subject shown")
                        .with(Columns.RUN, pair.first().label());
                for (Part part : Part.of(some.first())) {
                    if (!part.family().equals(Part.MACRO)
                            && part.in(some.first()).size() > 0) {
                        study.add(some.compare(start, part, "whole", "ablated")
                                .with(Sketch.CHANCE, part.chance(some.first())));
                    }
                }
            }
        }
        return study.headedBy("condition", "subject")
                .note("A question's subject is its element and that element's partner. Where either was removed, a"
                        + " score above chance is a leak.")
                .plotted(Sketch.of("Accuracy (%)", List.of("whole", "ablated"))
                        .panels(Columns.STYLE, Columns.FAMILY)
                        .series(Sketch.MEASURE)
                        .rows(Columns.RUN, "condition", "subject"))
                .build();
    }

    private static boolean losesItsSubject(Item item, List<String> layers) {
        var question = (QuestionRow) item;
        return layers.contains(question.layer())
                || (question.partnerLayer() != null && layers.contains(question.partnerLayer()));
    }

    /** Each altered run after its model's run on whole images. Two runs given alone are taken to belong together. */
    private static List<Pairing<Answered>> pairs(
            List<? extends Run> runs, Predicate<String> altered, String needed, StudyBuilder study) {
        List<Sample<Answered>> samples = Lineup.ofQuestions(runs).samples();
        var pairs = new ArrayList<Pairing<Answered>>();
        for (Sample<Answered> control : samples) {
            if (!altered.test(control.info().condition())) {
                continue;
            }
            var whole = Pairing.withImages(control, samples)
                    .or(() -> samples.stream()
                            .filter(other ->
                                    runs.size() == 2 && other.info().condition().equals(RunInfo.IMAGE))
                            .findAny());
            if (whole.isEmpty()) {
                study.note(control.run().label() + " is left out: its model has no run on whole images here.");
                continue;
            }
            if (!whole.get().run().sameModel(control.info())) {
                study.note(
                        whole.get().run().shortName() + " and " + control.run().shortName() + " are different models.");
            }
            List<String> confounds = Pairing.confounds(whole.get().info(), control.info());
            if (!confounds.isEmpty()) {
                study.note(whole.get().run().shortName() + " and "
                        + control.run().shortName() + " differ in " + String.join(", ", confounds) + " too.");
            }
            var pair = Pairing.of(whole.get(), control);
            pairs.add(runs.size() == 2 ? pair.requireItems() : pair);
            if (pair.first().size() == 0) {
                study.note(control.run().label() + " is left out: it shares no item with "
                        + whole.get().run().label() + ".");
            }
        }
        if (pairs.isEmpty()) {
            throw new InputException("this study needs a run with the images and " + needed + " of the same model");
        }
        pairs.sort(Comparator.comparing(pair -> pair.first().info().baseline()));
        return pairs;
    }
}
