package chartlayers.analyses.studies;

import static java.util.Objects.requireNonNullElse;

import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.Edited;
import chartlayers.analyses.store.Run;
import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Overlap.Threshold;
import chartlayers.scenes.edits.EditFamily;
import java.util.List;

/** Whether a score depends on the thresholds that chose its items. The model's outputs stay as they are. */
final class Sweeps {
    static final List<Integer> PIXELS = List.of(80, 90, 100, 110, 120);
    static final List<Double> RATIOS = List.of(0.015, 0.0175, 0.02, 0.0225, 0.025);
    static final List<Integer> ACTIVE_PIXELS = List.of(8, 12, 16, 20, 24, 28, 32);

    private static final String THRESHOLD = "threshold";
    private static final String LEAST = "at least";

    private Sweeps() {}

    static Study overlap(List<Integer> pixels, List<Double> ratios, List<? extends Run> runs) {
        Threshold floor = Threshold.DEFAULT;
        if (pixels.stream().anyMatch(p -> p < floor.pixels()) || ratios.stream().anyMatch(r -> !(r >= floor.ratio()))) {
            throw new InputException("no question was made for an overlap under " + floor.pixels() + " pixels or "
                    + floor.ratio() + " of the smaller mark, so a sweep cannot go below either");
        }
        var lineup = Lineup.ofQuestions(runs);
        var study = lineup.study("Visibility accuracy by least overlap (%)");
        for (Sample<Answered> sample : lineup.samples()) {
            for (String style : Part.styles(sample)) {
                var visible = new Part(style, Part.VISIBILITY).in(sample);
                StudyRow start = sample.row().with(Columns.STYLE, style);
                for (int least : pixels) {
                    var kept =
                            visible.where(a -> requireNonNullElse(a.question().overlapPixels(), 0) >= least);
                    study.add(kept.scored(start.with(THRESHOLD, "pixels").with(LEAST, Values.plain(least))));
                }
                for (double least : ratios) {
                    var kept =
                            visible.where(a -> requireNonNullElse(a.question().overlapRatio(), 0.0) >= least);
                    study.add(kept.scored(start.with(THRESHOLD, "ratio").with(LEAST, Values.plain(least))));
                }
            }
        }
        return study.note("One threshold rises while the other stays at the benchmark's own.")
                .plotted(Sketch.of("Accuracy (%)", List.of(Columns.ACCURACY))
                        .panels(Columns.STYLE, THRESHOLD)
                        .series(Columns.RUN)
                        .along(LEAST, "Least overlap: shared pixels, or their ratio to the smaller mark"))
                .build();
    }

    static Study activePixels(List<Integer> thresholds, List<? extends Run> runs) {
        if (thresholds.stream().anyMatch(k -> k < 1)) {
            throw new InputException("an overlap needs at least 1 active pixel, so k starts at 1: " + thresholds);
        }
        var references = References.beside(runs);
        var study = references.study("mIoU by least active pixels in the overlap (%)");
        for (Sample<Edited> sample : references.lineup().samples()) {
            var edits = sample.where(edited -> edited.edit().matched() == null);
            for (int k : thresholds) {
                var families = Facet.split(edits, edited -> familyAt(k, edited.edit()));
                StudyRow row = sample.row().with("k", k);
                for (String family : Part.EDIT_FAMILIES) {
                    row = row.with(
                            family,
                            families.getOrDefault(
                                            family,
                                            edits.narrowedTo(edits.slice().none()))
                                    .score()
                                    .estimate());
                }
                study.add(row);
            }
        }
        return study.note("Families are assigned anew at each k. The benchmark's own is " + EditFamily.OVERLAP_ACTIVE
                        + ".")
                .plotted(Sketch.of("mIoU (%)", Part.EDIT_FAMILIES)
                        .panels(Sketch.MEASURE)
                        .series(Columns.RUN)
                        .along("k", "k: the changed pixels that an overlap needs for a visibility edit"))
                .build();
    }

    private static EditFamily familyAt(int k, EditRow edit) {
        return EditFamily.of(
                edit.reorders(),
                edit.activePixels(),
                edit.targetActive(),
                edit.overlapActive(),
                edit.partnerActive(),
                k);
    }
}
