package chartlayers.scenes.edits;

import static chartlayers.scenes.dsl.Dsl.*;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small charts whose edits can be worked out by hand. */
final class Charts {
    static final Scene QUARTERS =
            chart("Harbour traffic").x("Quarter", "Q1", "Q2", "Q3", "Q4").y("Ships", 0, 80);

    /** Two series side by side, one of them labelled. */
    static final Scene GROUPED = QUARTERS.add(
            bars("Cargo", 32, 41, 38, 50).color(BLUE).labelled(),
            bars("Ferries", 20, 25, 22, 28).color(GREEN));

    /** An opaque line in front of bars. */
    static final Scene COMBO = QUARTERS.add(
            bars("Cargo", 32, 41, 38, 50).color(BLUE),
            line("Plan", 20, 25, 22, 28).color(RED).width(5));

    static final Scene STACKED = GROUPED.stacked();

    static final Scene PIE = chart("Fleet").add(slice("Cargo", 50), slice("Ferries", 30), slice("Yachts", 20));

    static final Scene HEATMAP =
            chart("Calls").x("Port", "Hull", "Cork").add(cells("Cargo", 10, 40), cells("Ferries", 25, 60));

    static final Scene BUBBLES = chart("Ports")
            .x("Depth", 0, 10)
            .y("Calls", 0, 10)
            .add(bubbles("North", values(2, 5, 8), values(3, 5, 7), values(41, 207, 43))
                    .labelled());

    private Charts() {}

    /** What a benchmark would give a chart with some seeds, matched edits aside. */
    static Stream<Edit> sampled(Scene scene, int seeds) {
        return IntStream.range(0, seeds).boxed().flatMap(seed -> scene.edit(Edits.sampleEdits(seed)).stream());
    }

    /** The instructions that would be tried for one subtype, over many dice. */
    static List<String> proposed(Scene scene, Subtype subtype) {
        Source chart = Source.of(scene.pinned());
        return IntStream.range(0, 20)
                .boxed()
                .flatMap(seed -> Proposals.of(subtype, chart, new Dice(seed)).stream())
                .map(plan -> plan.get().instruction())
                .distinct()
                .toList();
    }
}
