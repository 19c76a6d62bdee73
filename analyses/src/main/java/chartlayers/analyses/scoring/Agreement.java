package chartlayers.analyses.scoring;

import chartlayers.scenes.colour.Lab;
import chartlayers.scenes.raster.Raster;

/** How many pixels of a prediction are within ΔE 0, 1, … 10 of the reference, inside and outside the edit. */
final class Agreement {
    static final int TOLERANCES = 11;

    private static final int SLOT_BITS = 16;
    private static final int LEVEL_BITS = 4;

    /** Pairs of colours with their levels. Charts have few colours, and noise stays near them. */
    private static final ThreadLocal<long[]> REMEMBERED = ThreadLocal.withInitial(() -> new long[1 << SLOT_BITS]);

    /** Pixels by level: first those that the edit leaves, then those that it changes. */
    private final int[] counts = new int[2 << LEVEL_BITS];

    Agreement(Raster input, Raster reference, Raster prediction) {
        long[] remembered = REMEMBERED.get();
        int width = input.width();
        for (int start = 0; start < input.pixels().length; start += width) {
            count(input.pixels(), reference.pixels(), prediction.pixels(), start, start + width, remembered);
        }
    }

    /** The smallest tolerance that two pixels meet, or {@link #TOLERANCES} if they meet none. */
    static int level(int reference, int prediction) {
        return Math.min(TOLERANCES, (int) Math.ceil(Lab.distance(reference, prediction)));
    }

    private void count(int[] input, int[] reference, int[] prediction, int from, int to, long[] remembered) {
        for (int i = from; i < to; i++) {
            long pair = (long) (reference[i] & 0xffffff) << 24 | (prediction[i] & 0xffffff);
            int slot = (int) ((pair * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
            long entry = remembered[slot];
            if (entry >>> LEVEL_BITS != pair) {
                entry = pair << LEVEL_BITS | level(reference[i], prediction[i]);
                remembered[slot] = entry;
            }
            int level = (int) entry & ((1 << LEVEL_BITS) - 1);
            counts[(input[i] == reference[i] ? 0 : 1 << LEVEL_BITS) + level]++;
        }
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
        return within(1 << LEVEL_BITS, tolerance);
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
