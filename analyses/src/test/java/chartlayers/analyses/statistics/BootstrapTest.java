package chartlayers.analyses.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BootstrapTest {
    private static final int TRIALS = 600;

    private record Trial(String chart, String paradigm, boolean first, boolean second) {}

    /** Paradigms differ, and so do charts; the second model is better than the first by {@code gain}. */
    private static List<Trial> simulate(Random random, int paradigms, int charts, double accuracy, double gain) {
        double room = Math.min(accuracy, 1 - accuracy - gain);
        var trials = new ArrayList<Trial>();
        for (int paradigm = 0; paradigm < paradigms; paradigm++) {
            double level = accuracy + (paradigms == 1 ? 0 : (paradigm % 2 - 0.5) * 0.4 * room);
            for (int chart = 0; chart < charts; chart++) {
                double ease = level + (random.nextBoolean() ? 0.8 : -0.8) * room;
                for (int item = random.nextInt(5); item >= 0; item--) {
                    trials.add(new Trial(
                            paradigm + "-" + chart,
                            "p" + paradigm,
                            random.nextDouble() < ease,
                            random.nextDouble() < ease + gain));
                }
            }
        }
        return trials;
    }

    private static Bootstrap<Trial> over(List<Trial> trials) {
        return Bootstrap.over(trials, Trial::chart, Trial::paradigm);
    }

    private static Difference gain(List<Trial> trials) {
        var draws = over(trials);
        return draws.share(trials, Trial::second).minus(draws.share(trials, Trial::first));
    }

    private static List<Trial> charts(int count, int right) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Trial("c" + i, "p", i < right, true))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"14,20,0.6", "14,20,0.9", "14,2,0.6", "14,1,0.5", "4,5,0.7", "1,100,0.3"})
    void intervalsCoverTheTruthAbout95TimesIn100(int paradigms, int charts, double accuracy) {
        var random = new Random(1);
        int scores = 0;
        int gains = 0;
        for (int i = 0; i < TRIALS; i++) {
            var trials = simulate(random, paradigms, charts, accuracy, 0.05);
            scores += over(trials).share(trials, Trial::first).estimate().covers(100 * accuracy) ? 1 : 0;
            gains += gain(trials).estimate().covers(5) ? 1 : 0;
        }
        assertThat(100.0 * scores / TRIALS).isBetween(92.5, 97.5);
        assertThat(100.0 * gains / TRIALS).isBetween(92.5, 97.5);
    }

    @ParameterizedTest
    @CsvSource({"2,0.95", "20,0.99", "5,0.03"})
    void theyStillCoverItWhereOnlyAFewItemsDiffer(int charts, double accuracy) {
        var random = new Random(6);
        long covered = IntStream.range(0, TRIALS)
                .mapToObj(i -> simulate(random, 14, charts, accuracy, 0))
                .filter(trials ->
                        over(trials).share(trials, Trial::first).estimate().covers(100 * accuracy))
                .count();
        assertThat(100.0 * covered / TRIALS).isGreaterThan(93.5);
    }

    @Test
    void equalModelsAreRarelyCalledDifferent() {
        var random = new Random(2);
        long alarms = IntStream.range(0, TRIALS)
                .filter(i -> gain(simulate(random, 14, 5, 0.6, 0)).real())
                .count();
        assertThat(100.0 * alarms / TRIALS).isBetween(2.5, 7.0);
    }

    @Test
    void theChartsNeededFindTheDifferenceFourTimesInFive() {
        var random = new Random(3);
        int needed = (int) gain(simulate(random, 1, 2000, 0.5, 0.1)).chartsNeeded(10);
        long found = IntStream.range(0, TRIALS)
                .filter(i -> gain(simulate(random, 1, needed, 0.5, 0.1)).real())
                .count();
        assertThat(100.0 * found / TRIALS).isBetween(73.0, 87.0);
    }

    @Test
    void repeatingTheItemsOfAChartAddsNoCertainty() {
        var once = charts(40, 25);
        var tenTimes =
                Collections.nCopies(10, once).stream().flatMap(List::stream).toList();
        Estimate narrow = over(tenTimes).share(tenTimes, Trial::first).estimate();
        Estimate plain = over(once).share(once, Trial::first).estimate();
        assertThat(narrow.low()).isCloseTo(plain.low(), within(1e-3));
        assertThat(narrow.n()).isEqualTo(400);
        assertThat(narrow.charts()).isEqualTo(40);
    }

    @Test
    void theOrderOfItemsChangesNothing() {
        var trials = simulate(new Random(4), 14, 3, 0.6, 0);
        Estimate before = over(trials).share(trials, Trial::first).estimate();
        Collections.shuffle(trials, new Random(5));
        assertThat(over(trials).share(trials, Trial::first).estimate()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"8,6,40.93,92.85", "20,0,0,16.11", "20,20,83.89,100", "1,1,20.65,100"})
    void fewChartsAndExtremeScoresGetWilsonsInterval(int count, int right, double low, double high) {
        var trials = charts(count, right);
        Estimate estimate = over(trials).share(trials, Trial::first).estimate();
        assertThat(estimate.low()).isCloseTo(low, within(0.01));
        assertThat(estimate.high()).isCloseTo(high, within(0.01));
    }

    @Test
    void fourChartsThatDifferProveNothing() {
        assertThat(gain(charts(100, 96)).p()).isEqualTo(0.125);
        assertThat(gain(charts(100, 100)).p()).isEqualTo(1);
        assertThat(gain(charts(100, 100)).estimate().high()).isBetween(3.0, 4.0);
    }

    @Test
    void noItemsAreNoDataAndSoIsAMeanThatNeedsThem() {
        var trials = charts(12, 6);
        Resampled none = over(trials).share(List.<Trial>of(), Trial::first);
        Resampled some = over(trials).share(trials, Trial::first);
        assertThat(none.estimate()).hasToString("no data");
        assertThat(Resampled.meanOf(List.of(some, none)).estimate().hasData()).isFalse();
        assertThat(some.minus(none).real()).isFalse();
    }

    @Test
    void holmStepsDownAndSkipsEmptyComparisons() {
        var some = new Estimate(1, 0, 2, 10, 10);
        var family = new ArrayList<>(List.of(Difference.NO_DATA));
        List.of(0.01, 0.04, 0.03, 0.005).forEach(p -> family.add(new Difference(some, 1, p)));
        assertThat(Difference.holm(family).stream().skip(1).map(Difference::p)).containsExactly(0.03, 0.06, 0.06, 0.02);
    }
}
