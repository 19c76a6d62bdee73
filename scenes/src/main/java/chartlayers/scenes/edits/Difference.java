package chartlayers.scenes.edits;

import chartlayers.scenes.colour.Lab;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;

/**
 * How a reference differs from its input.
 *
 * @param changed how many pixels differ at all
 * @param active V, those that differ visibly
 * @param meanDistance the mean ΔE over V
 */
record Difference(Raster before, Raster after, int changed, Support active, double meanDistance) {
    static Difference of(Raster before, Raster after) {
        var tally = new Tally(before, after);
        Support active = Support.differing(before, after, tally);
        return new Difference(before, after, tally.changed, active, tally.distance / Math.max(1, active.size()));
    }

    /** Charts are mostly flat, so the verdict on one pixel usually serves the next. */
    private static final class Tally implements Support.PixelTest {
        private final Raster before;
        private final Raster after;
        private int from;
        private int to;
        private float last;
        int changed;
        double distance;

        Tally(Raster before, Raster after) {
            this.before = before;
            this.after = after;
        }

        @Override
        public boolean test(int x, int y) {
            if (before.at(x, y) != from || after.at(x, y) != to) {
                from = before.at(x, y);
                to = after.at(x, y);
                last = DecoyMask.isActive(from, to) ? Lab.distance(from, to) : 0;
            }
            changed++;
            distance += last;
            return last > 0;
        }
    }
}
