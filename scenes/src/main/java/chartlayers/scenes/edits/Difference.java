package chartlayers.scenes.edits;

import chartlayers.scenes.colour.Lab;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;

/**
 * How a reference differs from its input.
 *
 * @param changed how many pixels differ at all
 * @param active V, those that differ visibly
 */
record Difference(Raster before, Raster after, int changed, Support active) {
    static Difference of(Raster before, Raster after) {
        int[] changed = {0};
        Support active = Support.differing(before, after, (x, y) -> {
            changed[0]++;
            return DecoyMask.isActive(before.at(x, y), after.at(x, y));
        });
        return new Difference(before, after, changed[0], active);
    }

    /** The mean ΔE over V. */
    double meanDistance() {
        var tally = new Tally();
        active.forEach((x, y) -> tally.add(before.at(x, y), after.at(x, y)));
        return tally.sum / Math.max(1, active.size());
    }

    /** Charts are mostly flat, so one pixel's distance usually serves the next. */
    private static final class Tally {
        private int from;
        private int to;
        private float last;
        private double sum;

        void add(int one, int other) {
            if (one != from || other != to) {
                from = one;
                to = other;
                last = Lab.distance(one, other);
            }
            sum += last;
        }
    }
}
