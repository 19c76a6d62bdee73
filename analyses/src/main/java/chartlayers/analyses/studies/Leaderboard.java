package chartlayers.analyses.studies;

import static java.util.Comparator.comparing;

import chartlayers.analyses.statistics.Estimate;
import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Accuracy by family, with models that often fail to answer, and baselines, set apart. */
final class Leaderboard {
    /** The percentage of invalid answers, with images, above which a model's scores say little about its sight. */
    static final int MOST_INVALID = 5;

    static final String MODELS = "models";
    private static final String CONTROLS = "controls";
    private static final String APART = "over " + MOST_INVALID + "% invalid";
    private static final String BASELINES = "baselines";
    private static final List<String> GROUPS = List.of(MODELS, CONTROLS, APART, BASELINES);

    private Leaderboard() {}

    static Study of(List<? extends Run> runs) {
        var lineup = Lineup.ofQuestions(runs);
        var rows = new ArrayList<StudyRow>();
        var study = lineup.study("Accuracy (%)");
        for (Sample<Answered> sample : lineup.samples()) {
            if (sample.size() == 0) {
                study.note(sample.label() + " has no answers.");
            }
            String group = group(sample, lineup.samples());
            for (String style : Part.styles(sample)) {
                StudyRow row = StudyRow.of(Columns.STYLE, style)
                        .with(Columns.GROUP, group)
                        .with(Columns.RUN, sample.label())
                        .with("precision", sample.info().model().getOrDefault("precision", ""));
                for (String family : measures()) {
                    row = row.with(family, new Part(style, family).score(sample).estimate());
                }
                Sample<Answered> all = new Part(style, Part.ALL).in(sample);
                rows.add(row.with(Part.ALL, all.score().estimate()).with("invalid", all.share(Answered::invalid)));
            }
        }
        rows.sort(comparing((StudyRow row) -> row.text(Columns.STYLE))
                .thenComparing(row -> GROUPS.indexOf(row.text(Columns.GROUP)))
                .thenComparing(row -> row.text(Columns.RUN).contains(Lineup.OTHER_ITEMS))
                .thenComparing(bestFirst(Part.MACRO))
                .thenComparing(bestFirst(Part.ALL)));
        return study.addAll(rows)
                .headedBy(Columns.STYLE, Columns.GROUP)
                .note("Macro is the unweighted mean of the three families. Invalid answers count as wrong.")
                .plotted(Sketch.of("Accuracy (%)", measures())
                        .panels(Sketch.MEASURE)
                        .series(Columns.STYLE)
                        .rows(Columns.RUN))
                .build();
    }

    static Comparator<StudyRow> bestFirst(String column) {
        return comparing(row -> {
            Estimate estimate = row.estimate(column);
            return estimate.hasData() ? -estimate.value() : 1;
        });
    }

    private static List<String> measures() {
        return Stream.concat(Stream.of(Part.MACRO), Part.QUESTION_FAMILIES.stream())
                .toList();
    }

    private static String group(Sample<Answered> sample, List<Sample<Answered>> samples) {
        if (sample.info().baseline()) {
            return BASELINES;
        }
        if (sample.info().condition().equals(RunInfo.IMAGE) && !sample.info().rotated()) {
            return oftenInvalid(sample) ? APART : MODELS;
        }
        return Pairing.withImages(sample, samples)
                        .filter(Leaderboard::oftenInvalid)
                        .isPresent()
                ? APART
                : CONTROLS;
    }

    private static boolean oftenInvalid(Sample<Answered> sample) {
        return 100L * sample.where(Answered::invalid).size() > (long) MOST_INVALID * sample.size();
    }
}
