package chartlayers.analyses.statistics;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.Interrupts;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Seeded draws of whole charts within each paradigm, since the items of one chart are not independent. Scores taken
 * from one bootstrap share its draws, so they can be averaged and subtracted.
 *
 * <p>A draw takes one chart fewer than its paradigm has and weights them up (Rao and Wu's rescaling). Taking them all
 * would halve the variance of a paradigm with two charts.
 */
public final class Bootstrap<T> {
    private static final int DRAWS = 1000;

    private static final Dice DICE = new Dice(0).of("bootstrap");

    /** Every run of a benchmark asks for the same weights, and drawing them costs more than using them. */
    private static final Map<Stratum, SoftReference<float[][]>> DRAWN = new ConcurrentHashMap<>();

    private final Function<? super T, String> chartOf;
    private final Map<String, Integer> positions = new HashMap<>();
    private final List<float[]> weights = new ArrayList<>();
    private final int freedom;

    private Bootstrap(Function<? super T, String> chartOf, Map<String, List<String>> strata) {
        this.chartOf = chartOf;
        strata.forEach((name, charts) -> {
            charts.stream().sorted().forEach(chart -> positions.put(chart, positions.size()));
            weights.addAll(List.of(new Stratum(name, charts.size()).weights()));
        });
        freedom = positions.size() - strata.size();
    }

    /** Draws the charts of these items within their paradigms; give every item one paradigm to draw freely. */
    public static <T> Bootstrap<T> over(
            Collection<? extends T> items, Function<? super T, String> chart, Function<? super T, String> paradigm) {
        var paradigms = new HashMap<String, String>();
        items.forEach(item -> paradigms.putIfAbsent(chart.apply(item), paradigm.apply(item)));
        var strata = new TreeMap<String, List<String>>();
        paradigms.forEach((id, name) ->
                strata.computeIfAbsent(name, unused -> new ArrayList<>()).add(id));
        poolLoneCharts(strata);
        return new Bootstrap<>(chart, strata);
    }

    /** The mean score of some of the items. Scores are in percent, unless read by {@link Resampled#unbounded}. */
    public <S extends T> Resampled mean(Collection<S> items, ToDoubleFunction<? super S> score) {
        return mean(positionsOf(items), items.stream().mapToDouble(score).toArray());
    }

    /** Where each item's chart stands in this bootstrap. Looking it up costs more than a mean, so callers keep it. */
    public int[] positionsOf(Collection<? extends T> items) {
        return items.stream()
                .mapToInt(item ->
                        requireNonNull(positions.get(chartOf.apply(item)), "an item's chart is not in this bootstrap"))
                .toArray();
    }

    /** The mean of scores whose charts are at these {@link #positionsOf positions}. */
    public Resampled mean(int[] chartAt, double[] scores) {
        Interrupts.check();
        var totals = new double[positions.size()];
        var counts = new int[positions.size()];
        var charts = new BitSet();
        for (int i = 0; i < scores.length; i++) {
            totals[chartAt[i]] += scores[i];
            counts[chartAt[i]]++;
            charts.set(chartAt[i]);
        }
        double total = 0;
        for (double part : totals) {
            total += part;
        }
        double mean = total / scores.length;

        // Sums of departures from the mean stay small, so floats hold them well and vectorise twice as wide.
        var departures = new float[DRAWS];
        var sizes = new float[DRAWS];
        for (int i = charts.nextSetBit(0); i >= 0; i = charts.nextSetBit(i + 1)) {
            add(weights.get(i), departures, (float) (totals[i] - mean * counts[i]));
            add(weights.get(i), sizes, counts[i]);
            totals[i] /= scores.length;
        }
        var draws = new double[DRAWS];
        for (int draw = 0; draw < DRAWS; draw++) {
            draws[draw] = sizes[draw] == 0 ? mean : mean + departures[draw] / sizes[draw];
        }
        return new Resampled(mean, scores.length, charts, totals, draws, freedom);
    }

    /** The percentage of some of the items that pass a test. */
    public <S extends T> Resampled share(Collection<S> items, Predicate<? super S> test) {
        return mean(items, item -> test.test(item) ? 100 : 0);
    }

    private static void add(float[] weights, float[] sums, float value) {
        for (int draw = 0; draw < weights.length; draw++) {
            sums[draw] += weights[draw] * value;
        }
    }

    /** A chart alone in its paradigm would be in every draw and seem certain, so such charts are drawn together. */
    private static void poolLoneCharts(NavigableMap<String, List<String>> strata) {
        var lone = new ArrayList<String>();
        strata.values().stream().filter(charts -> charts.size() == 1).forEach(lone::addAll);
        strata.values().removeIf(charts -> charts.size() == 1);
        if (lone.size() == 1 && !strata.isEmpty()) {
            strata.firstEntry().getValue().addAll(lone);
        } else if (!lone.isEmpty()) {
            strata.computeIfAbsent("", unused -> new ArrayList<>()).addAll(lone);
        }
    }

    private record Stratum(String name, int charts) {
        /** Each chart's weight in each draw. */
        float[][] weights() {
            var kept = DRAWN.get(this);
            float[][] weights = kept == null ? null : kept.get();
            if (weights == null) {
                weights = new float[charts][DRAWS];
                var random = new SplittableRandom(DICE.bits(name));
                for (int draw = 0; draw < DRAWS; draw++) {
                    for (int pick = 1; pick < charts; pick++) {
                        weights[random.nextInt(charts)][draw] += charts / (charts - 1f);
                    }
                }
                DRAWN.put(this, new SoftReference<>(weights));
            }
            return weights;
        }
    }
}
