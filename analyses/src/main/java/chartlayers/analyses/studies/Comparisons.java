package chartlayers.analyses.studies;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import chartlayers.analyses.statistics.Difference;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs against one another, pair by pair. */
final class Comparisons {
    private Comparisons() {}

    static Study againstFirst(List<? extends Run> runs) {
        if (runs.size() < 2) {
            throw new InputException("a comparison needs two runs or more, not " + runs.size());
        }
        var lineup = Lineup.ofOneKind(runs);
        Sample<Outcome> first = lineup.samples().get(0);
        var study = Study.titled("Paired differences in " + lineup.scoreName() + " from "
                + first.run().label());
        for (Sample<Outcome> other : lineup.samples().subList(1, runs.size())) {
            var pair = Pairing.of(other, first);
            if (runs.size() == 2) {
                pair.requireItems();
            } else if (pair.first().size() == 0) {
                study.note(other.run().label() + " is left out: it shares no item with "
                        + first.run().label() + ".");
                continue;
            }
            for (Part part : Part.of(pair.first())) {
                study.add(pair.compare(pair.first().row(), part, lineup.scoreName(), "against"));
            }
        }
        return study.plotted(Sketch.of("Difference (points)", List.of(Columns.DIFFERENCE))
                        .panels(Columns.FAMILY)
                        .series(Columns.STYLE)
                        .rows(Columns.RUN))
                .build();
    }

    static Study chartsNeeded(double points, Run first, Run second) {
        var samples = Lineup.ofOneKind(List.of(first, second)).samples();
        var pair = Pairing.of(samples.get(0), samples.get(1)).requireItems();
        int charts = pair.first().score().estimate().charts();
        var study = Study.titled("Charts needed to tell a difference of " + Values.plain(points) + " points");
        for (Part part : Part.of(pair.first())) {
            Difference gap = pair.difference(part);
            StudyRow row = part.describe(pair.first().row(), pair.first()).with(Columns.DIFFERENCE, gap);
            if (gap.estimate().charts() > 1) {
                // Only some charts have items of a family, and the user chooses how many there are in all.
                double needed = Math.ceil((double) gap.chartsNeeded(points)
                        * charts
                        / gap.estimate().charts());
                row = row.with("charts now", charts).with("charts needed", (int) needed);
            }
            study.add(row);
        }
        return study.note("With so many charts, two runs that disagree as much as " + first.shortName() + " and "
                        + second.shortName() + " do show such a difference at p < 0.05 four times in five.")
                .build();
    }

    static Study byTag(String tag, List<? extends Run> runs) {
        var tagged =
                runs.stream().filter(run -> run.info().tags().containsKey(tag)).toList();
        if (tagged.isEmpty()) {
            throw new InputException("no run has the tag \"" + tag + "\"; they have "
                    + runs.stream()
                            .flatMap(run -> run.info().tags().keySet().stream())
                            .distinct()
                            .sorted()
                            .toList());
        }
        var lineup = Lineup.acrossBenchmarks(tagged);
        // A tag may be called "run" or "n", and must not take that column's place.
        String column = "tag " + tag;
        var study = lineup.study(Values.capitalised(lineup.scoreName()) + " by " + tag + " (%)");
        var lines = lineup.samples().stream()
                .sorted(Comparator.comparing(sample -> sample.info().tags().getOrDefault(tag, ""), Values.NATURAL))
                .collect(groupingBy(sample -> series(sample.info(), tag, tagged), LinkedHashMap::new, toList()));
        lines.forEach((series, samples) -> {
            for (int i = 0; i < samples.size(); i++) {
                Sample<Outcome> sample = samples.get(i);
                Optional<Pairing<Outcome>> pair =
                        i > 0 && sample.run().comparableWith(samples.get(0).run())
                                ? Optional.of(Pairing.of(sample, samples.get(0)))
                                : Optional.empty();
                pair.ifPresent(unused -> study.note(
                        "Each difference is from the run with the first " + tag + ", on the items that both have."));
                for (Part part : Part.of(sample)) {
                    StudyRow row = StudyRow.of(column, sample.info().tags().getOrDefault(tag, ""))
                            .with("series", series)
                            .with(Columns.RUN, sample.label());
                    row = part.describe(row, sample)
                            .with(lineup.scoreName(), part.score(sample).estimate());
                    study.add(
                            pair.isEmpty()
                                    ? row
                                    : row.with(Columns.DIFFERENCE, pair.get().difference(part)));
                }
            }
        });
        return study.plotted(Sketch.of(Values.capitalised(lineup.scoreName()) + " (%)", List.of(lineup.scoreName()))
                        .panels(Columns.STYLE, Columns.FAMILY)
                        .series("series")
                        .along(column, tag))
                .build();
    }

    /** Runs lie on one line if they agree in condition, and in model and each other tag wherever those group runs. */
    private static String series(RunInfo info, String tag, List<? extends Run> runs) {
        Stream<String> groups = new TreeMap<>(info.tags())
                .entrySet().stream()
                        .filter(entry -> !entry.getKey().equals(tag) && separates(entry, tag, runs))
                        .map(entry -> entry.getKey() + "=" + entry.getValue());
        boolean conditionsDiffer =
                runs.stream().anyMatch(run -> !run.info().condition().equals(info.condition()));
        boolean modelRepeats = runs.stream()
                        .filter(run -> run.sameModel(info))
                        .map(run -> run.info().tags().getOrDefault(tag, ""))
                        .distinct()
                        .count()
                > 1;
        boolean modelsDiffer = runs.stream().anyMatch(run -> !run.sameModel(info));
        return Stream.of(
                        Stream.of(info.modelName()).filter(unused -> modelRepeats && modelsDiffer),
                        groups,
                        Stream.of(info.condition()).filter(unused -> conditionsDiffer),
                        Stream.of(RunInfo.BASELINE).filter(unused -> info.baseline()))
                .flatMap(words -> words)
                .collect(joining(", "));
    }

    /** Whether runs with several values of the tag share this other tag, and some run lacks it. */
    private static boolean separates(Map.Entry<String, String> other, String tag, List<? extends Run> runs) {
        var sharing = runs.stream()
                .map(run -> run.info().tags())
                .filter(tags -> tags.entrySet().contains(other))
                .toList();
        return sharing.size() < runs.size()
                && sharing.stream()
                                .map(tags -> tags.getOrDefault(tag, ""))
                                .distinct()
                                .count()
                        > 1;
    }
}
