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
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Some outcomes and the draws of their charts. What most studies ask of them is worked out once. */
final class Slice<O extends Outcome> {
    private static final Map<Run, Slice<?>> OF_RUNS =
            CacheBuilder.newBuilder().weakKeys().<Run, Slice<?>>build().asMap();

    private final List<O> outcomes;
    private final Bootstrap<Outcome> draws;
    // Each outcome's chart and score stand side by side, since fetching them from the rows is most of a study's time.
    private final int[] charts;
    private final double[] scores;

    private final Supplier<Resampled> score = memoize(this::meanScore);
    private final Supplier<Double> chance = memoize(this::meanChance);
    private final Supplier<Long> items = memoize(this::hashItems);
    private final Supplier<Map<Part, Slice<O>>> families = memoize(this::splitByFamily);
    private final Map<String, Slice<O>> styles = new ConcurrentHashMap<>();

    private Slice(List<O> outcomes, Bootstrap<Outcome> draws, int[] charts, double[] scores) {
        this.outcomes = outcomes;
        this.draws = draws;
        this.charts = charts;
        this.scores = scores;
    }

    static <O extends Outcome> Slice<O> of(List<O> outcomes) {
        var draws = Outcome.bootstrap(outcomes);
        return new Slice<>(
                outcomes,
                draws,
                draws.positionsOf(outcomes),
                outcomes.stream().mapToDouble(Outcome::score).toArray());
    }

    /** All of a run, whose outcomes must be of this type. */
    @SuppressWarnings("unchecked")
    static <O extends Outcome> Slice<O> of(Run run) {
        return (Slice<O>) OF_RUNS.computeIfAbsent(run, whole -> of(whole.outcomes()));
    }

    List<O> outcomes() {
        return outcomes;
    }

    Slice<O> where(Predicate<? super O> test) {
        return at(IntStream.range(0, scores.length)
                .filter(i -> test.test(outcomes.get(i)))
                .toArray());
    }

    /** An outcome whose group is null is in none. */
    <G> Map<G, Slice<O>> split(Function<? super O, ? extends @Nullable G> groupOf) {
        var members = new HashMap<G, IntStream.Builder>();
        for (int i = 0; i < scores.length; i++) {
            G group = groupOf.apply(outcomes.get(i));
            if (group != null) {
                members.computeIfAbsent(group, unused -> IntStream.builder()).add(i);
            }
        }
        var slices = new HashMap<G, Slice<O>>();
        members.forEach((group, some) -> slices.put(group, at(some.build().toArray())));
        return slices;
    }

    Slice<O> none() {
        return at(new int[0]);
    }

    private Slice<O> at(int[] kept) {
        var someCharts = new int[kept.length];
        var someScores = new double[kept.length];
        for (int i = 0; i < kept.length; i++) {
            someCharts[i] = charts[kept[i]];
            someScores[i] = scores[kept[i]];
        }
        return new Slice<>(Lists.transform(Ints.asList(kept), outcomes::get), draws, someCharts, someScores);
    }

    Resampled mean(ToDoubleFunction<? super O> measure) {
        var values = new double[scores.length];
        Arrays.setAll(values, i -> measure.applyAsDouble(outcomes.get(i)));
        return draws.mean(charts, values);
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
        return draws.mean(charts, scores);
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
        return split(outcome -> new Part(Part.styleOf(outcome.item()), Outcome.familyOf(outcome.item())));
    }
}
