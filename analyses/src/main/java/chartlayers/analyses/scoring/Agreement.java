package chartlayers.analyses.scoring;

import chartlayers.scenes.colour.Lab;
import chartlayers.scenes.raster.Raster;

/** How many pixels of a prediction are within ΔE 0, 1, … 10 of the reference, inside and outside the edit. */
final class Agreement {
    static final int TOLERANCES = 11;

    private static final int SLOT_BITS = 16;
    private static final int LEVEL_BITS = 4;
    /** The level at which a pixel is counted, never to be read, while its own is not known. */
    private static final int UNKNOWN = (1 << LEVEL_BITS) - 1;
    /** Where the counts of the pixels that the edit changes begin. */
    private static final int EDITED = 1 << LEVEL_BITS;

    /** Pairs of colours with their levels. Charts have few colours, and noise stays near them. */
    private static final ThreadLocal<long[]> REMEMBERED = ThreadLocal.withInitial(() -> new long[1 << SLOT_BITS]);

    private final int[] counts = new int[2 * EDITED];

    Agreement(Raster input, Raster reference, Raster prediction) {
        long[] remembered = REMEMBERED.get();
        int[] unknown = new int[input.width()];
        for (int start = 0; start < input.pixels().length; start += unknown.length) {
            int left = countKnown(input.pixels(), reference.pixels(), prediction.pixels(), start, remembered, unknown);
            for (int i = 0; i < left; i++) {
                learn(
                        input.pixels()[unknown[i]],
                        reference.pixels()[unknown[i]],
                        prediction.pixels()[unknown[i]],
                        remembered);
            }
        }
    }

    /** The smallest tolerance that two pixels meet, or {@link #TOLERANCES} if they meet none. */
    static int level(int reference, int prediction) {
        return Math.min(TOLERANCES, (int) Math.ceil(Lab.distance(reference, prediction)));
    }

    /** Counts a row's remembered pixels and lists the others, without a branch that noise would make unpredictable. */
    private int countKnown(
            int[] input, int[] reference, int[] prediction, int start, long[] remembered, int[] unknown) {
        int left = 0;
        for (int i = start; i < start + unknown.length; i++) {
            long pair = pair(reference[i], prediction[i]);
            long level = remembered[slot(pair)] ^ pair;
            int missed = (int) ((UNKNOWN - level) >> 63);
            counts[(input[i] == reference[i] ? 0 : EDITED) + (((int) level | missed) & UNKNOWN)]++;
            unknown[left] = i;
            left -= missed;
        }
        return left;
    }

    private void learn(int input, int reference, int prediction, long[] remembered) {
        long pair = pair(reference, prediction);
        int level = level(reference, prediction);
        remembered[slot(pair)] = pair | level;
        counts[(input == reference ? 0 : EDITED) + level]++;
    }

    /** Two colours, with room for a level below them. */
    private static long pair(int reference, int prediction) {
        return ((long) (reference & 0xffffff) << 24 | (prediction & 0xffffff)) << LEVEL_BITS;
    }

    private static int slot(long pair) {
        return (int) ((pair * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
    }

    double miou() {
        double sum = 0;
        for (int t = 0; t < TOLERANCES; t++) {
            sum += edited(t) / (edited(TOLERANCES) + untouched(TOLERANCES) - untouched(t));
        }
        return sum / TOLERANCES;
    }

    double editAccuracy() {
        double sum = 0;
        for (int t = 0; t < TOLERANCES; t++) {
            sum += edited(t) / edited(TOLERANCES);
        }
        return sum / TOLERANCES;
    }

    double preservationAccuracy() {
        if (untouched(TOLERANCES) == 0) {
            return 1;
        }
        double sum = 0;
        for (int t = 0; t < TOLERANCES; t++) {
            sum += untouched(t) / untouched(TOLERANCES);
        }
        return sum / TOLERANCES;
    }

    private double edited(int tolerance) {
        return within(EDITED, tolerance);
    }

    private double untouched(int tolerance) {
        return within(0, tolerance);
    }

    private double within(int start, int tolerance) {
        double pixels = 0;
        for (int level = 0; level <= tolerance; level++) {
            pixels += counts[start + level];
        }
        return pixels;
    }
}
