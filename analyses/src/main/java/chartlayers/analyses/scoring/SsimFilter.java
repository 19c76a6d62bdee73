package chartlayers.analyses.scoring;

import chartlayers.scenes.raster.Raster;
import java.util.Arrays;
import java.util.List;

/**
 * SSIM's arithmetic, on up to sixteen cells of an image at once.
 *
 * <p>It is shaped for the JIT, which vectorises only short loops whose indices lie whole vectors apart. So the cells are
 * interleaved, each in a lane of its own, and the window is summed in two halves.
 */
final class SsimFilter {
    static final int WINDOW = 11;
    static final int MARGIN = WINDOW - 1;

    /** The floats in the widest vector. */
    static final int LANES = 16;

    /** Window positions along a cell's side. Larger cells waste less on margins, but leave the processor's cache. */
    static final int SIDE = 32;

    /** How far a pixel's neighbours lie from it in a plane. */
    private static final int RIGHT = LANES;

    private static final int DOWN = (SIDE + MARGIN) * RIGHT;

    // Twice the usual constants, as the formula is written in the sum and the difference of the two images.
    private static final float C1 = (float) (2 * Math.pow(0.01 * 255, 2));
    private static final float C2 = (float) (2 * Math.pow(0.03 * 255, 2));

    private static final float W0 = weight(0);
    private static final float W1 = weight(1);
    private static final float W2 = weight(2);
    private static final float W3 = weight(3);
    private static final float W4 = weight(4);
    private static final float W5 = weight(5);

    /** Adding this and taking it away again rounds a float to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    /** Window positions, by the top left pixel of their windows. */
    record Cell(int left, int top, int width, int height) {}

    // Made one after another, these are aligned alike, but only until the collector moves them: a filter is not kept.
    private final float[] firstPixels = plane(SIDE + MARGIN);
    private final float[] secondPixels = plane(SIDE + MARGIN);
    private final float[] sum = plane(SIDE + MARGIN);
    private final float[] sumSquared = plane(SIDE + MARGIN);
    private final float[] difference = plane(SIDE + MARGIN);
    private final float[] differenceSquared = plane(SIDE + MARGIN);
    private final float[] columnMeans = plane(SIDE);
    private final float[] losses = plane(SIDE);

    /** With its header, it fills whole cache lines. */
    private static float[] plane(int rows) {
        return new float[rows * DOWN + 12];
    }

    /** The sum of 1 − SSIM over the cells' windows and channels. What no cell fills is filtered too, and ignored. */
    double loss(Raster first, Raster second, List<Cell> cells) {
        interleave(first, cells, firstPixels);
        interleave(second, cells, secondPixels);
        Arrays.fill(losses, 0);
        for (int channel = 0; channel < 3; channel++) {
            peelChannel(firstPixels, sum);
            peelChannel(secondPixels, difference);
            takeMoments(sum, sumSquared, difference, differenceSquared);
            blur(sum);
            blur(sumSquared);
            blur(difference);
            blur(differenceSquared);
            addLosses(sum, sumSquared, difference, differenceSquared, losses);
        }
        double loss = 0;
        for (int lane = 0; lane < cells.size(); lane++) {
            for (int y = 0; y < cells.get(lane).height; y++) {
                loss += total(losses, y * DOWN + lane, cells.get(lane).width);
            }
        }
        return loss;
    }

    private static void interleave(Raster image, List<Cell> cells, float[] plane) {
        for (int y = 0; y < SIDE + MARGIN; y++) {
            for (int lane = 0; lane < cells.size(); lane++) {
                Cell cell = cells.get(lane);
                if (y < cell.height + MARGIN) {
                    int start = (cell.top + y) * image.width() + cell.left;
                    layRow(image.pixels(), start, cell.width + MARGIN, plane, y * DOWN + lane);
                }
            }
        }
    }

    /** A float holds a pixel's 24 bits exactly, and JDK 17 cannot vectorise a cast, so we cast once for all channels. */
    private static void layRow(int[] pixels, int start, int length, float[] plane, int at) {
        for (int x = 0; x < length; x++) {
            plane[at + x * RIGHT] = (float) (pixels[start + x] << 8 >> 8);
        }
    }

    /** Divides the pixels by 256, rounding down, and gives the remainders. */
    private static void peelChannel(float[] pixels, float[] levels) {
        for (int i = 0; i < pixels.length; i++) {
            float rest = pixels[i] * (1f / 256) - 127.5f / 256 + ROUNDER - ROUNDER;
            levels[i] = pixels[i] - 256 * rest;
            pixels[i] = rest;
        }
    }

    /** Turns two images' levels into their sum and difference. The sum is centred on 0, so that its square loses little. */
    private static void takeMoments(float[] first, float[] sumSquared, float[] second, float[] differenceSquared) {
        for (int i = 0; i < first.length; i++) {
            float sum = first[i] + second[i] - 255;
            float difference = first[i] - second[i];
            first[i] = sum;
            sumSquared[i] = sum * sum;
            second[i] = difference;
            differenceSquared[i] = difference * difference;
        }
    }

    /** Calling this in a loop over the moments makes all of scoring 8% slower on JDK 17. */
    private void blur(float[] moment) {
        blurDown(moment, columnMeans);
        blurAcross(columnMeans, moment);
    }

    private static void blurDown(float[] in, float[] out) {
        for (int i = 0; i < SIDE * DOWN; i++) {
            out[i] = evenTaps(in, i, DOWN);
        }
        for (int i = 0; i < SIDE * DOWN; i++) {
            out[i] += oddTaps(in, i, DOWN);
        }
    }

    /** Apart from {@link #blurDown}, since the JIT has to know each loop's step. */
    private static void blurAcross(float[] in, float[] out) {
        for (int i = 0; i < SIDE * DOWN - MARGIN * RIGHT; i++) {
            out[i] = evenTaps(in, i, RIGHT);
        }
        for (int i = 0; i < SIDE * DOWN - MARGIN * RIGHT; i++) {
            out[i] += oddTaps(in, i, RIGHT);
        }
    }

    private static float evenTaps(float[] in, int i, int step) {
        return W5 * (in[i] + in[i + 10 * step])
                + W3 * (in[i + 2 * step] + in[i + 8 * step])
                + W1 * (in[i + 4 * step] + in[i + 6 * step]);
    }

    private static float oddTaps(float[] in, int i, int step) {
        return W4 * (in[i + step] + in[i + 9 * step])
                + W2 * (in[i + 3 * step] + in[i + 7 * step])
                + W0 * in[i + 5 * step];
    }

    private static void addLosses(
            float[] sum, float[] sumSquared, float[] difference, float[] differenceSquared, float[] losses) {
        for (int i = 0; i < losses.length; i++) {
            float brightness = (sum[i] + 255) * (sum[i] + 255) + C1;
            float bias = difference[i] * difference[i];
            float contrast = sumSquared[i] - sum[i] * sum[i] + C2;
            float noise = differenceSquared[i] - bias;
            losses[i] += 1 - (brightness - bias) * (contrast - noise) / ((brightness + bias) * (contrast + noise));
        }
    }

    private static float total(float[] plane, int at, int length) {
        float total = 0;
        for (int x = 0; x < length; x++) {
            total += plane[at + x * RIGHT];
        }
        return total;
    }

    private static float weight(int offset) {
        double total = 0;
        for (int i = -WINDOW / 2; i <= WINDOW / 2; i++) {
            total += gaussian(i);
        }
        return (float) (gaussian(offset) / total);
    }

    private static double gaussian(int offset) {
        return StrictMath.exp(-offset * offset / (2 * 1.5 * 1.5));
    }
}
