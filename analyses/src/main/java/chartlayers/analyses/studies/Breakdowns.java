package chartlayers.analyses.studies;

import chartlayers.analyses.statistics.Resampled;
import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Edited;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.Run;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A score within each group of items, and a user's own score within each family. */
final class Breakdowns {
    private Breakdowns() {}

    static Study by(String name, List<? extends Run> runs) {
        if (runs.stream().anyMatch(run -> run.info().tags().containsKey(name))) {
            return Comparisons.byTag(name, runs);
        }
        var lineup = Lineup.ofOneKind(runs);
        Facet facet = Facet.named(name, lineup.samples());
        return by(name, lineup, facet::split);
    }

    static <O extends Outcome> Study byOwn(
            String name, Lineup<O> lineup, Function<? super O, ? extends @Nullable Object> groupOf) {
        // The rows keep their own style, whatever the user means by that word.
        return by(
                name.equalsIgnoreCase(Columns.STYLE) ? "own " + name : name,
                lineup,
                sample -> Facet.split(sample, groupOf));
    }

    private static <O extends Outcome> Study by(
            String name, Lineup<O> lineup, Function<Sample<O>, Map<String, Sample<O>>> split) {
        String scale = Values.capitalised(lineup.scoreName());
        // Tablesaw takes names that differ only in case for one.
        String column = name.equalsIgnoreCase(Columns.STYLE)
                ? Columns.STYLE
                : Stream.of(Columns.RUN, Printout.N, Sketch.CHANCE, lineup.scoreName())
                                .anyMatch(name::equalsIgnoreCase)
                        ? Columns.GROUP
                        : name;
        var study = lineup.study(scale + " by " + name + " (%)");
        for (Sample<O> sample : lineup.samples()) {
            for (String style : Part.styles(sample)) {
                split.apply(new Part(style, Part.ALL).in(sample))
                        .forEach((group, some) -> study.add(some.scored(
                                sample.row().with(Columns.STYLE, style).with(column, group))));
            }
        }
        return study.plotted(Sketch.of(scale + " (%)", List.of(lineup.scoreName()))
                        .panels(column.equals(Columns.STYLE) ? new String[0] : new String[] {Columns.STYLE})
                        .series(Columns.RUN)
                        .rows(column))
                .build();
    }

    static Study visibilityCues(List<? extends Run> runs) {
        var lineup = Lineup.ofQuestions(runs);
        var study = lineup.study("Visibility accuracy by overlap, cue and opacity (%)");
        var visible = lineup.samples().stream()
                .map(sample -> sample.onItems(item -> item.family().equals(Part.VISIBILITY)))
                .toList();
        for (String name : List.of("overlap pixels", "cue", "alpha")) {
            Facet facet = Facet.named(name, visible);
            for (Sample<Answered> sample : visible) {
                for (String style : Part.styles(sample)) {
                    facet.split(new Part(style, Part.ALL).in(sample))
                            .forEach((group, some) -> study.add(some.scored(StudyRow.of("by", name)
                                    .with(Columns.RUN, sample.label())
                                    .with(Columns.STYLE, style)
                                    .with(Columns.GROUP, group))));
                }
            }
        }
        return study.headedBy("by")
                .plotted(Sketch.of("Accuracy (%)", List.of(Columns.ACCURACY))
                        .panels(Columns.STYLE)
                        .series(Columns.RUN)
                        .rows("by", Columns.GROUP))
                .build();
    }

    static Study changedArea(List<? extends Run> runs) {
        var references = References.beside(runs);
        Lineup<Edited> lineup = references.lineup();
        var study = references.study("mIoU by changed area (%)");
        Facet area = Facet.named("changed pixels", lineup.samples());
        for (Sample<Edited> sample : lineup.samples()) {
            area.split(sample).forEach((quartile, some) -> {
                StudyRow row = sample.row().with(area.name(), quartile);
                for (String family : Part.EDIT_FAMILIES) {
                    row = row.with(family, new Part("", family).score(some).estimate());
                }
                study.add(row);
            });
        }
        return study.note("Small changes score lower whatever their family, so compare families within a quartile.")
                .plotted(Sketch.of("mIoU (%)", Part.EDIT_FAMILIES)
                        .panels(Sketch.MEASURE)
                        .series(Columns.RUN)
                        .rows(area.name()))
                .build();
    }

    /** An item for which the metric gives NaN is left out. A metric of only 0 and 100 is a percentage. */
    static <O extends Outcome> Study own(String name, Lineup<O> lineup, ToDoubleFunction<O> metric) {
        var study = lineup.study(name);
        boolean passOrFail = lineup.samples().stream()
                .flatMap(sample -> sample.outcomes().stream())
                .mapToDouble(metric)
                .allMatch(value -> value == 0 || value == 100 || Double.isNaN(value));
        for (Sample<O> sample : lineup.samples()) {
            for (Part part : Part.of(sample)) {
                var measured = part.in(sample).where(outcome -> !Double.isNaN(metric.applyAsDouble(outcome)));
                Resampled mean = measured.mean(metric);
                study.add(part.pooled()
                        .describe(sample.row(), measured)
                        .with("value", passOrFail ? mean.estimate() : mean.unbounded()));
            }
        }
        return study.decimals(2)
                .plotted(Sketch.of(name, List.of("value"))
                        .panels(Columns.FAMILY)
                        .series(Columns.STYLE)
                        .rows(Columns.RUN))
                .build();
    }
}
