package chartlayers.analyses.studies;

import static com.google.common.base.Suppliers.memoize;
import static java.util.stream.Collectors.groupingBy;

import chartlayers.analyses.statistics.Bootstrap;
import chartlayers.analyses.statistics.Resampled;
import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.Run;
import chartlayers.scenes.Dice;
import com.google.common.cache.CacheBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Some outcomes and the draws of their charts. What most studies ask of them is worked out once. */
final class Slice<O extends Outcome> {
    private static final Map<Run, Slice<?>> OF_RUNS =
            CacheBuilder.newBuilder().weakKeys().<Run, Slice<?>>build().asMap();

    private final List<O> outcomes;
    private final Bootstrap<Outcome> draws;
    private final Supplier<Resampled> score = memoize(this::meanScore);
    private final Supplier<Double> chance = memoize(this::meanChance);
    private final Supplier<Long> items = memoize(this::hashItems);
    private final Supplier<Map<Part, Slice<O>>> families = memoize(this::splitByFamily);
    private final Map<String, Slice<O>> styles = new ConcurrentHashMap<>();

    Slice(List<O> outcomes, Bootstrap<Outcome> draws) {
        this.outcomes = outcomes;
        this.draws = draws;
    }

    static <O extends Outcome> Slice<O> of(List<O> outcomes) {
        return new Slice<>(outcomes, Outcome.bootstrap(outcomes));
    }

    /** All of a run, whose outcomes must be of this type. */
    @SuppressWarnings("unchecked")
    static <O extends Outcome> Slice<O> of(Run run) {
        return (Slice<O>) OF_RUNS.computeIfAbsent(run, whole -> of(whole.outcomes()));
    }

    List<O> outcomes() {
        return outcomes;
    }

    Bootstrap<Outcome> draws() {
        return draws;
    }

    /** Accuracy or mIoU. */
    Resampled score() {
        return score.get();
    }

    /** What guessing scores; NaN for edits, and for no items. */
    double chance() {
        return chance.get();
    }

    /** A hash of which items it has, whatever their order. */
    long items() {
        return items.get();
    }

    /** Its items by style and family; none is empty. */
    Map<Part, Slice<O>> families() {
        return families.get();
    }

    Slice<O> in(Part part) {
        if (!part.pooled().family().equals(Part.ALL)) {
            return families().getOrDefault(part, new Slice<>(List.of(), draws));
        }
        return styles.computeIfAbsent(
                part.style(),
                style -> new Slice<>(
                        outcomes.stream()
                                .filter(outcome -> Part.styleOf(outcome.item()).equals(style))
                                .toList(),
                        draws));
    }

    private Resampled meanScore() {
        return draws.mean(outcomes, Outcome::score);
    }

    private double meanChance() {
        return outcomes.stream()
                .mapToDouble(outcome -> outcome instanceof Answered answer ? answer.chance() : Double.NaN)
                .average()
                .orElse(Double.NaN);
    }

    private long hashItems() {
        var dice = new Dice(0);
        long[] hashes = outcomes.stream()
                .mapToLong(outcome -> dice.bits(outcome.item().id()))
                .sorted()
                .toArray();
        // A rotated run has each item several times.
        return IntStream.range(0, hashes.length)
                .filter(i -> i == 0 || hashes[i] != hashes[i - 1])
                .mapToLong(i -> hashes[i])
                .sum();
    }

    private Map<Part, Slice<O>> splitByFamily() {
        var slices = new HashMap<Part, Slice<O>>();
        outcomes.stream()
                .collect(
                        groupingBy(outcome -> new Part(Part.styleOf(outcome.item()), Outcome.familyOf(outcome.item()))))
                .forEach((part, some) -> slices.put(part, new Slice<>(some, draws)));
        return slices;
    }
}
