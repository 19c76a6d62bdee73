package chartlayers.analyses.studies;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import chartlayers.analyses.scoring.EditScorer;
import chartlayers.analyses.scoring.Normalisation;
import chartlayers.analyses.statistics.Resampled;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Edited;
import chartlayers.analyses.store.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The editors' tables. Each shows the reference rows beside them. */
final class Editing {
    private static final String KEPT = "kept";
    private static final String NOT_MADE = "not made";
    private static final List<String> OUTCOMES = List.of(KEPT, "broken", "neither", NOT_MADE);

    private Editing() {}

    static Study leaderboard(List<? extends Run> runs) {
        var references = References.beside(runs);
        var samples = references.lineup().samples();
        List<String> families = Part.editFamilies(samples);
        var rows = new ArrayList<StudyRow>();
        for (Sample<Edited> sample : samples) {
            StudyRow row = start(sample).with(Columns.MIOU, sample.score().estimate());
            for (String family : families) {
                row = row.with(family, new Part("", family).score(sample).estimate());
            }
            rows.add(row.with(
                    "failed", sample.where(edited -> !edited.result().replied()).size()));
        }
        rows.sort(comparing((StudyRow row) -> row.text(Columns.GROUP))
                .thenComparing(row -> row.text(Columns.RUN).contains(Lineup.OTHER_ITEMS))
                .thenComparing(Leaderboard.bestFirst(Columns.MIOU)));
        return references
                .study("Editing: mIoU (%)")
                .addAll(rows)
                .headedBy(Columns.GROUP)
                .note("mIoU is over all of a run's edits, and a failed request counts as 0.")
                .plotted(Sketch.of(
                                "mIoU (%)",
                                Stream.concat(Stream.of(Columns.MIOU), Part.EDIT_FAMILIES.stream())
                                        .toList())
                        .panels(Sketch.MEASURE)
                        .rows(Columns.RUN))
                .build();
    }

    static Study pixelScores(List<? extends Run> runs) {
        var references = References.beside(runs);
        var study = references.study("Editing: pixel agreement and SSIM (%)");
        for (Sample<Edited> sample : references.lineup().samples()) {
            Resampled ssim = sample.mean(edited -> edited.result().ssim());
            Resampled untouched = sample.mean(edited -> edited.result().ssimNoEdit());
            study.add(start(sample)
                    .with(Printout.N, sample.size())
                    .with(
                            "edit accuracy",
                            sample.mean(edited -> edited.result().editAccuracy())
                                    .estimate())
                    .with(
                            "preservation",
                            sample.mean(edited -> edited.result().preservationAccuracy())
                                    .estimate())
                    .with("SSIM", ssim.estimate())
                    .with("SSIM no edit", untouched.estimate())
                    .with("SSIM gain", ssim.minus(untouched).estimate()));
        }
        return study.headedBy(Columns.GROUP)
                .plotted(Sketch.of("Score (%)", List.of("edit accuracy", "preservation", "SSIM"))
                        .panels(Sketch.MEASURE)
                        .rows(Columns.RUN))
                .build();
    }

    static Study relationsKept(List<? extends Run> runs) {
        var references = References.beside(runs);
        var study = references.study("Order kept and binding kept (%)").decimals(1);
        for (Sample<Edited> sample : references.lineup().samples()) {
            var ordered = sample.where(edited -> edited.edit().orderDecoy() != null);
            var front =
                    ordered.where(edited -> Boolean.TRUE.equals(edited.edit().targetInFront()));
            var behind =
                    ordered.where(edited -> Boolean.FALSE.equals(edited.edit().targetInFront()));
            var bound = sample.where(edited -> edited.edit().bindingDecoy() != null);
            Function<Edited, String> order =
                    edited -> requireNonNullElse(edited.result().order(), NOT_MADE);
            Function<Edited, String> binding =
                    edited -> requireNonNullElse(edited.result().binding(), NOT_MADE);
            study.add(outcomes("order, in front", List.of(front), order))
                    .add(outcomes("order, behind", List.of(behind), order))
                    .add(outcomes("order, mean", List.of(front, behind), order))
                    .add(outcomes("binding", List.of(bound), binding));
        }
        return study.note("Of the edits with a decoy: made and nearer to the reference (kept), to the decoy (broken) or"
                        + " to neither, or not made. Always painting the target on top scores 50 on the mean.")
                .plotted(Sketch.of("Made and kept (%)", List.of(KEPT))
                        .panels("relation")
                        .rows(Columns.RUN))
                .build();
    }

    /** Each outcome's share, as the unweighted mean over the groups. */
    private static StudyRow outcomes(String relation, List<Sample<Edited>> groups, Function<Edited, String> outcomeOf) {
        StudyRow row = groups.get(0)
                .row()
                .with("relation", relation)
                .with(Printout.N, groups.stream().mapToInt(Sample::size).sum());
        for (String outcome : OUTCOMES) {
            var shares = groups.stream()
                    .map(group -> group.mean(edited -> outcomeOf.apply(edited).equals(outcome) ? 100 : 0))
                    .toList();
            row = row.with(outcome, Resampled.meanOf(shares).estimate());
        }
        return row;
    }

    static Study ocr(List<? extends Run> runs) {
        var references = References.beside(runs);
        var study = references.study("Editing: text read back by OCR (%)").decimals(1);
        for (Sample<Edited> sample : references.lineup().samples()) {
            for (String words : List.of(KEPT, "changed")) {
                var edits = sample.where(edited -> words.equals(edited.edit().ocr()));
                var eligible = edits.where(edited -> edited.result().ocrExact() != null);
                study.add(sample.row()
                        .with("words", words)
                        .with("text edits", edits.size())
                        .with(Printout.N, eligible.size())
                        .with(
                                "exact",
                                eligible.mean(e -> requireNonNullElse(e.result().ocrExact(), 0.0))
                                        .estimate())
                        .with(
                                "NES",
                                eligible.mean(e -> requireNonNullElse(e.result().ocrNes(), 0.0))
                                        .estimate()));
            }
        }
        return study.note("n counts the eligible edits, whose reference the OCR can read. NES is 1 less the normalised"
                        + " edit distance. Returning the input scores 100 on kept words.")
                .plotted(Sketch.of("Score (%)", List.of("exact", "NES"))
                        .panels("words")
                        .series(Sketch.MEASURE)
                        .rows(Columns.RUN))
                .build();
    }

    static Study matched(List<? extends Run> runs) {
        var references = References.beside(runs);
        var study = references.study("mIoU on matched edits (%)");
        for (Sample<Edited> sample : references.lineup().samples()) {
            Map<String, Edited> controls = sample.outcomes().stream()
                    .filter(edited -> edited.edit().matched() != null)
                    .collect(toMap(edited -> edited.edit().matched(), edited -> edited, (first, later) -> first));
            for (String family : List.of("binding", Part.VISIBILITY)) {
                var originals = new Part("", family).in(sample).onItems(item -> controls.containsKey(item.id()));
                Resampled with = originals.score();
                Resampled without = originals.mean(edited ->
                        controls.getOrDefault(edited.edit().id(), edited).score());
                study.add(sample.row()
                        .with(Columns.FAMILY, family)
                        .with(Printout.N, originals.size())
                        .with("with relation", with.estimate())
                        .with("without", without.estimate())
                        .with(Columns.DIFFERENCE, with.minus(without)));
            }
        }
        return study.note(
                        "Each pair is one edit on one chart, with and without the partner or the overlapping element.")
                .plotted(Sketch.of("mIoU (%)", List.of("with relation", "without"))
                        .panels(Columns.FAMILY)
                        .series(Sketch.MEASURE)
                        .rows(Columns.RUN))
                .build();
    }

    /** The one study that reads images: it scores every prediction again. */
    static Study stretchedBack(List<? extends Run> runs) {
        var references = References.beside(runs);
        var study = references.study("mIoU with predictions stretched back, not cropped (%)");
        for (Sample<Edited> sample : references.lineup().samples()) {
            var run = (EditRun) sample.run();
            Thread caller = Thread.currentThread();
            Map<String, Double> rescored = IntStream.range(0, run.size())
                    .parallel()
                    .takeWhile(unused -> !caller.isInterrupted())
                    .boxed()
                    .collect(toMap(i -> run.edits().get(i).id(), i -> stretchedBack(run, i)));
            for (Part part : Part.of(sample)) {
                Resampled stretched =
                        part.in(sample).mean(e -> rescored.getOrDefault(e.edit().id(), 0.0));
                Resampled cropped = part.score(sample);
                study.add(part.describe(sample.row(), sample)
                        .with("stretched", stretched.estimate())
                        .with("cropped", cropped.estimate())
                        .with(Columns.DIFFERENCE, stretched.minus(cropped)));
            }
        }
        return study.plotted(Sketch.of("mIoU (%)", List.of("stretched", "cropped"))
                        .panels(Columns.FAMILY)
                        .series(Sketch.MEASURE)
                        .rows(Columns.RUN))
                .build();
    }

    private static double stretchedBack(EditRun run, int index) {
        var scorer = new EditScorer(run.benchmark(), Normalisation.STRETCH);
        return scorer.prediction(run, index)
                .map(image ->
                        scorer.compare(run.edits().get(index), image).scores().miou())
                .orElse(0.0);
    }

    private static StudyRow start(Sample<Edited> sample) {
        return StudyRow.of(Columns.GROUP, sample.info().baseline() ? "reference rows" : "editors")
                .with(Columns.RUN, sample.label());
    }
}
