package chartlayers.scenes.edits;

import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.raster.Raster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Draws a chart's edits for a benchmark. They depend on the chart and its dice alone. */
public final class EditSampler {
    /** How many edits a chart gets, if it can have so many. Matched edits come on top. */
    public static final int EDITS_PER_CHART = 20;

    /** How many variants an edit is given, each entry as likely as the next. */
    private static final List<Integer> VARIANTS = List.of(1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 5);

    /** How many times a subtype can be drawn for one chart. */
    private static final int ROUNDS = 3;

    /** After this many variants are dropped, the rest are not tried. */
    private static final int PATIENCE = 3;

    /** The share of visibility and binding edits, variants aside, for which a matched edit is tried. */
    private static final double MATCHED_SHARE = 0.25;

    /**
     * An edit that was kept.
     *
     * @param number its place among the chart's edits, from 0
     * @param variant its place among the edits of the same target with other values, from 0
     * @param matched whether it repeats the edit of the same number without the overlap or the partner
     */
    public record Sampled(Edit edit, int number, int variant, boolean matched) {}

    private record Draw(Subtype subtype, Dice dice, double turn) {}

    private final Source chart;
    private final Consumer<Sampled> sink;
    private final Map<Drop, Integer> drops = new EnumMap<>(Drop.class);
    private final Set<String> instructions = new HashSet<>();
    private int kept;

    private EditSampler(Source chart, Consumer<Sampled> sink) {
        this.chart = chart;
        this.sink = sink;
    }

    /**
     * Hands over a chart's edits one by one, so that few images are held at a time.
     *
     * @param drawing the scene's own
     * @param raster the drawing's own
     * @return how many candidates were dropped, by reason
     */
    public static Map<Drop, Integer> sample(
            Scene scene, Drawing drawing, Raster raster, Dice dice, Consumer<Sampled> sink) {
        var sampler = new EditSampler(new Source(scene, drawing, raster), sink);
        for (Draw draw : draws(dice.of("edits"))) {
            if (sampler.kept < EDITS_PER_CHART) {
                sampler.variants(draw);
            }
        }
        return sampler.drops;
    }

    /** Each subtype comes up at random intervals, the shorter the more it weighs, whatever other subtypes there are. */
    private static List<Draw> draws(Dice dice) {
        var draws = new ArrayList<Draw>();
        for (Subtype subtype : Subtype.values()) {
            double turn = 0;
            for (int round = 0; round < ROUNDS && subtype.weight > 0; round++) {
                Dice own = dice.of(subtype, round);
                turn += (round - StrictMath.log(1 - own.uniform("turn", 0, 1))) / subtype.weight;
                draws.add(new Draw(subtype, own, turn));
            }
        }
        draws.sort(Comparator.comparingDouble(Draw::turn));
        return draws;
    }

    private void variants(Draw draw) {
        int wanted = Math.min(draw.dice.pick("variants", VARIANTS), EDITS_PER_CHART - kept);
        int variant = 0;
        int dropped = 0;
        for (Supplier<Plan> candidate :
                attempt(() -> Proposals.of(draw.subtype, chart, draw.dice)).orElse(List.of())) {
            Interrupts.check();
            Optional<Trial> trial = attempt(() -> trial(candidate.get()));
            if (trial.isPresent()) {
                keep(trial.get(), variant++, draw.dice);
            } else {
                dropped++;
            }
            if (variant == wanted || dropped == PATIENCE) {
                return;
            }
        }
    }

    private Trial trial(Plan plan) {
        if (!instructions.add(plan.instruction())) {
            throw Drop.REPEAT.because("it has been tried");
        }
        return Trial.of(chart, plan);
    }

    private void keep(Trial trial, int variant, Dice dice) {
        int number = kept++;
        sink.accept(new Sampled(trial.edit, number, variant, false));
        if (variant == 0 && trial.isMatchable() && dice.chance("matched", MATCHED_SHARE)) {
            attempt(trial::matched).ifPresent(edit -> sink.accept(new Sampled(edit, number, variant, true)));
        }
    }

    private <T> Optional<T> attempt(Supplier<T> candidate) {
        try {
            return Optional.of(candidate.get());
        } catch (InputException refused) {
            drops.merge(refused instanceof Drop.Refusal refusal ? refusal.reason : Drop.INVALID, 1, Integer::sum);
            return Optional.empty();
        }
    }
}
