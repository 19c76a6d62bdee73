package chartlayers.analyses.studies;

import static java.util.Objects.requireNonNullElse;

import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Run;
import chartlayers.scenes.InputException;
import java.util.List;

/** Whether a score depends on the thresholds that chose its items. The model's outputs stay as they are. */
final class Sweeps {
    static final List<Integer> PIXELS = List.of(80, 90, 100, 110, 120);
    static final List<Double> RATIOS = List.of(0.015, 0.0175, 0.02, 0.0225, 0.025);

    private static final String THRESHOLD = "threshold";
    private static final String LEAST = "at least";

    private Sweeps() {}

    static Study overlap(List<Integer> pixels, List<Double> ratios, List<? extends Run> runs) {
        if (pixels.stream().anyMatch(p -> p < PIXELS.get(0)) || ratios.stream().anyMatch(r -> !(r >= RATIOS.get(0)))) {
            throw new InputException("no question was made for an overlap under " + PIXELS.get(0) + " pixels or "
                    + RATIOS.get(0) + " of the smaller mark, so a sweep cannot go below either");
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
}
