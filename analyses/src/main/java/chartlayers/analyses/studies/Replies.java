package chartlayers.analyses.studies;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import chartlayers.analyses.statistics.Resampled;
import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Answered.Verdict;
import chartlayers.analyses.store.Run;
import chartlayers.scenes.InputException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How a model replies: whether it names a choice at all, and whether it keeps to it for the right reason. */
final class Replies {
    private Replies() {}

    static Study invalidRates(List<? extends Run> runs) {
        var lineup = Lineup.ofQuestions(runs);
        var study = lineup.study("Invalid answers (%)");
        for (Sample<Answered> sample : lineup.samples()) {
            for (String family : familiesAndAll()) {
                var some = ofFamily(sample, family);
                var invalid = some.where(Answered::invalid);
                StudyRow row = sample.row()
                        .with("condition", sample.info().condition())
                        .with(Columns.FAMILY, family)
                        .with(Printout.N, some.size())
                        .with("invalid", some.share(Answered::invalid));
                for (Verdict cause : List.of(Verdict.FAILED, Verdict.EMPTY, Verdict.CUT_OFF, Verdict.UNMAPPABLE)) {
                    row = row.with(
                            cause.toString(),
                            invalid.where(answer -> answer.verdict() == cause).size());
                }
                study.add(row);
            }
        }
        return study.note("The four causes are counts: the request failed, or the reply was empty, ran out of tokens"
                        + " before naming a choice, or named none.")
                .plotted(Sketch.of("Invalid answers (%)", List.of("invalid"))
                        .panels(Columns.FAMILY)
                        .rows(Columns.RUN))
                .build();
    }

    static Study twinSets(List<? extends Run> runs) {
        var lineup = Lineup.ofQuestions(runs);
        var study = lineup.study("Twin sets (%)");
        for (Sample<Answered> sample : lineup.samples()) {
            var twins = sample.where(answer -> answer.question().twins() != null);
            if (twins.size() == 0) {
                continue;
            }
            for (String family : familiesAndAll()) {
                var sets = Sets.of(
                        ofFamily(twins, family),
                        answer -> answer.question().twins() + "@"
                                + answer.result().rotation());
                study.add(sample.row()
                        .with(Columns.FAMILY, family)
                        .with(Printout.N, sets.whole.size())
                        .with("set accuracy", sets.share(Replies::allRight).estimate())
                        .with("identical", sets.share(Replies::allAlike).estimate())
                        .with(Sketch.CHANCE, sets.chance()));
            }
        }
        return study.note("n counts whole sets. A set is right when all its twins are; chance is that of guessing each"
                        + " one. Identical sets got one answer whatever the image.")
                .plotted(Sketch.of("Share of twin sets (%)", List.of("set accuracy", "identical"))
                        .panels(Columns.FAMILY)
                        .series(Sketch.MEASURE)
                        .rows(Columns.RUN))
                .build();
    }

    static Study choiceOrder(List<? extends Run> runs) {
        var rotated = runs.stream().filter(run -> run.info().rotated()).toList();
        if (rotated.isEmpty()) {
            throw new InputException("this study needs a run that asks every rotation of the choices");
        }
        var lineup = Lineup.ofQuestions(rotated);
        var study = lineup.study("Accuracy under every order of the choices (%)");
        for (Sample<Answered> sample : lineup.samples()) {
            for (Part part : Part.of(sample)) {
                Part counted = part.pooled();
                var sets =
                        Sets.of(counted.in(sample), answer -> answer.question().id());
                Resampled stored =
                        sets.share(set -> set.stream().anyMatch(a -> a.result().rotation() == 0 && a.correct()));
                Resampled every = sets.share(Replies::allRight);
                study.add(sample.row()
                        .with(Columns.STYLE, counted.style())
                        .with(Columns.FAMILY, counted.family())
                        .with(Printout.N, sets.whole.size())
                        .with("one order", stored.estimate())
                        .with("every order", every.estimate())
                        .with(Columns.DIFFERENCE, stored.minus(every))
                        .with("same letter", sets.share(Replies::oneLetter).estimate()));
            }
        }
        return study.note("Same letter is the share of questions that got one letter whatever it stood for.")
                .plotted(Sketch.of("Accuracy (%)", List.of("one order", "every order"))
                        .panels(Columns.FAMILY)
                        .series(Sketch.MEASURE)
                        .rows(Columns.RUN, Columns.STYLE))
                .build();
    }

    private static List<String> familiesAndAll() {
        return Stream.concat(Part.QUESTION_FAMILIES.stream(), Stream.of(Part.ALL))
                .toList();
    }

    private static Sample<Answered> ofFamily(Sample<Answered> sample, String family) {
        return family.equals(Part.ALL)
                ? sample
                : sample.onItems(item -> item.family().equals(family));
    }

    private static boolean allRight(List<Answered> set) {
        return set.stream().allMatch(Answered::correct);
    }

    private static boolean allAlike(List<Answered> set) {
        return set.stream().allMatch(answer -> answer.result().replied())
                && agree(
                        set,
                        answer -> answer.invalid()
                                ? "reply " + answer.reply()
                                : "choice " + answer.result().choice());
    }

    private static boolean oneLetter(List<Answered> set) {
        return set.stream().noneMatch(Answered::invalid)
                && agree(set, answer -> {
                    int choice = Objects.requireNonNull(answer.result().choice());
                    return Math.floorMod(choice - answer.result().rotation(), set.size());
                });
    }

    private static boolean agree(List<Answered> set, Function<Answered, Object> part) {
        return set.stream().map(part).distinct().count() == 1;
    }

    /** Sets of as many answers as there are choices, each filed under its first. Incomplete sets are left out. */
    private record Sets(Sample<Answered> firsts, Map<String, List<Answered>> whole) {
        static Sets of(Sample<Answered> sample, Function<Answered, String> setOf) {
            Collection<List<Answered>> sets = sample.outcomes().stream()
                    .collect(groupingBy(setOf, LinkedHashMap::new, toList()))
                    .values();
            var whole = new LinkedHashMap<String, List<Answered>>();
            sets.stream()
                    .filter(set -> set.size() == set.get(0).question().choices().size())
                    .forEach(set -> whole.put(set.get(0).result().id(), set));
            return new Sets(
                    sample.where(answer -> whole.containsKey(answer.result().id())), whole);
        }

        Resampled share(Predicate<List<Answered>> test) {
            return firsts.mean(
                    first -> test.test(whole.getOrDefault(first.result().id(), List.of())) ? 100 : 0);
        }

        double chance() {
            return whole.values().stream()
                    .mapToDouble(set -> 100 / Math.pow(set.size(), set.size()))
                    .average()
                    .orElse(Double.NaN);
        }
    }
}
