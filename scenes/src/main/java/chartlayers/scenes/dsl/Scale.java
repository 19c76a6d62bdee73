package chartlayers.scenes.dsl;

import java.util.ArrayList;
import java.util.List;

/** A resolved range, with a tick at each multiple of a step. Categories stand at 0, 1, 2 and so on. */
public record Scale(double min, double max, double step) {
    private static final int MAX_TICKS = 1000;

    public Scale {
        if (!(max > min && step > 0 && (max - min) / step <= MAX_TICKS)) {
            throw Stage.LAYOUT.mistake("a scale from " + Numbers.plain(min) + " to " + Numbers.plain(max)
                    + " cannot have a tick every " + Numbers.plain(step));
        }
    }

    /** A range with round ticks, at most so many steps of them. */
    public static Scale of(double min, double max, int steps) {
        check("a scale", min, max);
        return new Scale(min, max, Numbers.nice((max - min) / steps));
    }

    /** The values that have a tick. */
    public List<Double> ticks() {
        var ticks = new ArrayList<Double>();
        for (double k = Math.ceil(min / step - 1e-9); k <= max / step + 1e-9; k++) {
            ticks.add(Numbers.tidy(k * step));
        }
        return ticks;
    }

    /** Whether a value lies in the range. */
    public boolean holds(double value) {
        double share = share(value);
        return share >= -1e-9 && share <= 1 + 1e-9;
    }

    /** The nearest value in the range. */
    double clamped(double value) {
        return Math.max(min, Math.min(max, value));
    }

    /** How far along the range a value lies, from 0 to 1. */
    double share(double value) {
        return (value - min) / (max - min);
    }

    /** Out to the nearest ticks. */
    public Scale rounded() {
        return new Scale(
                Numbers.tidy(Math.floor(min / step + 1e-9) * step),
                Numbers.tidy(Math.ceil(max / step - 1e-9) * step),
                step);
    }

    String label(double tick) {
        return Numbers.print(tick, Math.min(12, Numbers.decimals(step, step)), Math.max(-min, max))
                .replace('-', '−');
    }

    /** The narrowest range that can be told apart near a value. */
    static double finest(double value) {
        return Math.max(1e-100, Math.abs(value) * 1e-11);
    }

    static void check(String what, double min, double max) {
        if (!(max - min >= finest(max) && Math.abs(min) + Math.abs(max) <= 10 * Numbers.LIMIT)) {
            throw Stage.SCENE.mistake(what + " cannot run from " + Numbers.plain(min) + " to " + Numbers.plain(max));
        }
    }
}
