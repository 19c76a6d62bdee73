package chartlayers.workbench.generate;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.questions.Quota;
import java.util.Map;

/** How many questions each chart is asked for. Not every chart can give them, so a benchmark has somewhat fewer. */
final class Rates {
    /** The mean numbers of named questions and of twin sets. */
    private record Rate(double named, double sets) {}

    private static final Map<String, Rate> BY_FAMILY = Map.of(
            "attribution", new Rate(1.2, 0.48),
            "binding", new Rate(1.32, 0.22),
            "visibility", new Rate(1.5, 0.68));

    /** The share of charts whose attribution set may have rings outside the plot area; under half of all sets do. */
    private static final double ANYWHERE = 0.11;

    private static final double GOLDEN = 0.6180339887498949;

    private Rates() {}

    static Quota quota(Plan plan, Plan.Slot slot, String family) {
        Rate rate = requireNonNull(BY_FAMILY.get(family));
        Dice dice = new Dice(plan.seed()).of(slot.paradigm(), family);
        return new Quota(
                whole(rate.named, dice.uniform("named", 0, 1), slot.number()),
                plan.twins() ? whole(rate.sets, dice.uniform("sets", 0, 1), slot.number()) : 0,
                whole(ANYWHERE, dice.uniform("sets", 0, 1), slot.number()) == 0);
    }

    /** Steps of the golden ratio spread the remainder evenly, so that a small benchmark and each split get their share. */
    private static int whole(double mean, double start, int number) {
        return (int) (mean + (start + number * GOLDEN) % 1);
    }
}
