package chartlayers.analyses.studies;

import static com.google.common.base.Suppliers.memoize;

import chartlayers.analyses.statistics.Bootstrap;
import chartlayers.analyses.statistics.Resampled;
import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.Run;
import chartlayers.scenes.Dice;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Some outcomes and the draws of their charts. What most studies ask of them is worked out once. */
final class Slice<O extends Outcome> {
    private static final Map<Run, Slice<?>> OF_RUNS =
            CacheBuilder.newBuilder().weakKeys().<Run, Slice<?>>build().asMap();

    /** Each outcome's chart and score stand side by side, since fetching them from the rows is most of a study's time. */
    private static final class Whole<O extends Outcome> {
        final List<O> outcomes;
        final Bootstrap<Outcome> draws;
        final int[] charts;
        final double[] scores;

        Whole(List<O> outcomes) {
            this.outcomes = outcomes;
            this.draws = Outcome.bootstrap(outcomes);
            this.charts = draws.positionsOf(outcomes);
            this.scores = outcomes.stream().mapToDouble(Outcome::score).toArray();
        }
    }

    private final Whole<O> whole;
    /** Where its outcomes stand in the whole, of which a slice copies nothing. */
    private final int[] members;

    private final Supplier<Resampled> score = memoize(this::meanScore);
    private final Supplier<Double> chance = memoize(this::meanChance);
    private final Supplier<Long> items = memoize(this::hashItems);
    private final Supplier<Map<Part, Slice<O>>> families = memoize(this::splitByFamily);
    private final Map<String, Slice<O>> styles = new ConcurrentHashMap<>();

    private Slice(Whole<O> whole, int[] members) {
        this.whole = whole;
        this.members = members;
    }

    static <O extends Outcome> Slice<O> of(List<O> outcomes) {
        return new Slice<>(
                new Whole<>(outcomes), IntStream.range(0, outcomes.size()).toArray());
    }

    /** All of a run, whose outcomes must be of this type. */
    @SuppressWarnings("unchecked")
    static <O extends Outcome> Slice<O> of(Run run) {
        return (Slice<O>) OF_RUNS.computeIfAbsent(run, whole -> of(whole.outcomes()));
    }

    List<O> outcomes() {
        return Lists.transform(Ints.asList(members), whole.outcomes::get);
    }

    Slice<O> where(Predicate<? super O> test) {
        return new Slice<>(
                whole,
                Arrays.stream(members)
                        .filter(member -> test.test(whole.outcomes.get(member)))
                        .toArray());
    }

    /** An outcome whose group is null is in none. */
    <G> Map<G, Slice<O>> split(Function<? super O, ? extends @Nullable G> groupOf) {
        var groups = new HashMap<G, IntStream.Builder>();
        for (int member : members) {
            G group = groupOf.apply(whole.outcomes.get(member));
            if (group != null) {
                groups.computeIfAbsent(group, unused -> IntStream.builder()).add(member);
            }
        }
        var slices = new HashMap<G, Slice<O>>();
        groups.forEach((group, some) ->
                slices.put(group, new Slice<>(whole, some.build().toArray())));
        return slices;
    }

    Slice<O> none() {
        return new Slice<>(whole, new int[0]);
    }

    Resampled mean(ToDoubleFunction<? super O> measure) {
        return meanAt(member -> measure.applyAsDouble(whole.outcomes.get(member)));
    }

    private Resampled meanAt(IntToDoubleFunction measure) {
        var charts = new int[members.length];
        var values = new double[members.length];
        for (int i = 0; i < members.length; i++) {
            charts[i] = whole.charts[members[i]];
            values[i] = measure.applyAsDouble(members[i]);
        }
        return whole.draws.mean(charts, values);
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
            return families().getOrDefault(part, none());
        }
        return styles.computeIfAbsent(
                part.style(),
                style -> where(outcome -> Part.styleOf(outcome.item()).equals(style)));
    }

    private Resampled meanScore() {
        return meanAt(member -> whole.scores[member]);
    }

    private double meanChance() {
        return outcomes().stream()
                .mapToDouble(outcome -> outcome instanceof Answered answer ? answer.chance() : Double.NaN)
                .average()
                .orElse(Double.NaN);
    }

    private long hashItems() {
        var dice = new Dice(0);
        long[] hashes = outcomes().stream()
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
        return split(outcome -> new Part(Part.styleOf(outcome.item()), Outcome.familyOf(outcome.item())));
    }
}
