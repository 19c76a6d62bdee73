package chartlayers.analyses.studies;

import chartlayers.analyses.statistics.Difference;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.tables.Words;
import chartlayers.scenes.InputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Two runs cut down to the items that both have, and so to the same draws. Where that cuts any, the first's label says so. */
record Pairing<O extends Outcome>(Sample<O> first, Sample<O> second) {
    private static final Set<String> NO_CONFOUND =
            Set.of(RunInfo.CONDITION, "split", "style", "family", "paradigm", "limit");

    static <O extends Outcome> Pairing<O> of(Sample<O> first, Sample<O> second) {
        Slice<O> firsts = first.slice();
        Slice<O> seconds = second.slice();
        var caveats = new ArrayList<>(first.run().caveats());
        if (!second.run().finished()) {
            caveats.add("against an unfinished run");
        }
        if (firsts.items() != seconds.items()) {
            Set<String> shared = Lineup.itemIds(first.outcomes());
            shared.retainAll(Lineup.itemIds(second.outcomes()));
            firsts = Slice.of(first.onItems(item -> shared.contains(item.id())).outcomes());
            seconds =
                    Slice.of(second.onItems(item -> shared.contains(item.id())).outcomes());
            caveats.add("on " + shared.size() + " shared items");
        }
        return new Pairing<>(
                new Sample<>(first.run(), Words.qualified(first.run().shortName(), caveats), firsts),
                new Sample<>(second.run(), second.run().label(), seconds));
    }

    /** Refuses two runs that have nothing to compare. */
    Pairing<O> requireItems() {
        if (first.size() == 0) {
            throw new InputException(first.run().label() + " and " + second.label() + " have no item in common");
        }
        return this;
    }

    /** The run of the same model on whole images that differs least from this one, and shares the most items with it. */
    static <O extends Outcome> Optional<Sample<O>> withImages(Sample<O> altered, List<Sample<O>> samples) {
        RunInfo info = altered.info();
        return samples.stream()
                .filter(other -> other.info().condition().equals(RunInfo.IMAGE)
                        && other.info().benchmark().equals(info.benchmark())
                        && other.run().sameModel(info))
                .min(Comparator.<Sample<O>>comparingInt(
                                other -> confounds(info, other.info()).size())
                        .thenComparingInt(other -> -of(altered, other).first.size())
                        .thenComparingInt(Sample::size));
    }

    /** The settings and tags that two runs both have, with different values, other than the condition and the items. */
    static List<String> confounds(RunInfo a, RunInfo b) {
        return Stream.of(
                        differing(a.settings(), b.settings()).filter(setting -> !NO_CONFOUND.contains(setting)),
                        differing(a.tags(), b.tags()),
                        Stream.of(RunInfo.ROTATED).filter(unused -> a.rotated() != b.rotated()))
                .flatMap(names -> names)
                .distinct()
                .sorted()
                .toList();
    }

    private static Stream<String> differing(Map<String, String> a, Map<String, String> b) {
        return a.keySet().stream()
                .filter(key -> b.containsKey(key) && !b.get(key).equals(a.get(key)));
    }

    Pairing<O> onItems(Predicate<Item> test) {
        return new Pairing<>(first.onItems(test), second.onItems(test));
    }

    /** The first's score less the second's. */
    Difference difference(Part part) {
        return part.score(first).minus(part.score(second));
    }

    /** Adds the part, both scores under these names, and their difference. */
    StudyRow compare(StudyRow row, Part part, String firstName, String secondName) {
        var firsts = part.score(first);
        var seconds = part.score(second);
        return part.describe(row, first)
                .with(firstName, firsts.estimate())
                .with(secondName, seconds.estimate())
                .with(Columns.DIFFERENCE, firsts.minus(seconds));
    }
}
