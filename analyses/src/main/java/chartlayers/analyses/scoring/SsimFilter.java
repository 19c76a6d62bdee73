package chartlayers.analyses.scoring;

import chartlayers.scenes.raster.Raster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * SSIM's arithmetic, on tiles that are laid side by side to make one strip.
 *
 * <p>It is shaped for the JIT, which vectorises only short loops that use one index in every array. So the window is
 * summed in two halves, and a pixel's neighbours to the right are fetched from shifted copies of its line.
 */
final class SsimFilter {
    static final int WINDOW = 11;
    static final int MARGIN = WINDOW - 1;
    private static final int RADIUS = WINDOW / 2;

    /** Pixels across a strip, margins included. With its header, an array of this length fills whole cache lines. */
    static final int WIDTH = 1020;

    /** Rows are blurred this many at a time, since neighbours read mostly the same lines. */
    private static final int BLOCK = 8;

    private static final int RING = BLOCK + MARGIN;

    // Twice the usual constants, as the formula is written in the sum and the difference of the two images.
    private static final float C1 = (float) (2 * Math.pow(0.01 * 255, 2));
    private static final float C2 = (float) (2 * Math.pow(0.03 * 255, 2));

    private static final float W0 = weight(0);
    private static final float W1 = weight(1);
    private static final float W2 = weight(2);
    private static final float W3 = weight(3);
    private static final float W4 = weight(4);
    private static final float W5 = weight(5);

    /** Adding a small integer to this float's bits adds it to its value. JDK 17 cannot vectorise a cast. */
    private static final float BASE = 0x1.8p23f;

    /** The sum of the images, its square, their difference, and its square. */
    private static final int MOMENTS = 4;

    /** Window positions, by the top left pixel of their windows, and where in the strip they are laid. */
    record Tile(int left, int top, int width, int height, int place) {
        int end() {
            return place + width + MARGIN;
        }
    }

    private final float[][][] recentRows = new float[MOMENTS][RING][];
    private final float[][][] means = new float[MOMENTS][BLOCK][];
    private final float[][] columnMeans = new float[BLOCK][];
    private final float[][] shifted = new float[RADIUS + 1][];
    private final float[] losses = new float[WIDTH];
    private final int[] firstRow = new int[WIDTH];
    private final int[] secondRow = new int[WIDTH];
    private final int[] bits = new int[WIDTH];
    private final IntBuffer asInts;
    private final FloatBuffer asFloats;

    /**
     * Makes its lines one after another, so that they are aligned alike. That is worth a third of the time, and lasts only
     * until the garbage collector moves them, so a filter is not kept.
     */
    SsimFilter() {
        for (int moment = 0; moment < MOMENTS; moment++) {
            fill(recentRows[moment]);
            fill(means[moment]);
        }
        fill(columnMeans);
        fill(shifted);
        var bytes = ByteBuffer.allocate(Float.BYTES * WIDTH).order(ByteOrder.nativeOrder());
        asInts = bytes.asIntBuffer();
        asFloats = bytes.asFloatBuffer();
    }

    private static void fill(float[][] lines) {
        for (int i = 0; i < lines.length; i++) {
            lines[i] = new float[WIDTH];
        }
    }

    /** The sum of 1 − SSIM over the tiles' windows and channels. What no tile fills is filtered too, and ignored. */
    double loss(Raster first, Raster second, List<Tile> tiles) {
        int height = tiles.get(0).height; // Only the image's last tiles are lower.
        double loss = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            Arrays.fill(losses, 0);
            for (int top = 0; top < height; top += BLOCK) {
                int rows = Math.min(BLOCK, height - top);
                for (int y = top == 0 ? 0 : top + MARGIN; y < top + rows + MARGIN; y++) {
                    lay(first, tiles, y, firstRow);
                    lay(second, tiles, y, secondRow);
                    takeMoments(y % RING, shift);
                }
                for (int moment = 0; moment < MOMENTS; moment++) {
                    blur(recentRows[moment], top, rows, means[moment]);
                }
                for (int row = 0; row < rows; row++) {
                    addLosses(means[0][row], means[1][row], means[2][row], means[3][row], losses);
                    loss += lossOfFinished(tiles, top + row + 1);
                }
            }
        }
        return loss;
    }

    private static void lay(Raster image, List<Tile> tiles, int y, int[] row) {
        for (Tile tile : tiles) {
            if (y < tile.height + MARGIN) {
                int start = (tile.top + y) * image.width() + tile.left;
                System.arraycopy(image.pixels(), start, row, tile.place, tile.width + MARGIN);
            }
        }
    }

    /** The sum is centred on 0, as the first image less the second's negative, so that its square loses little. */
    private void takeMoments(int slot, int shift) {
        for (int moment = 0; moment < MOMENTS; moment += 2) {
            subtract(firstRow, secondRow, moment == 0 ? -1 : 0, shift, bits);
            asInts.put(0, bits);
            asFloats.get(0, recentRows[moment][slot]);
            square(recentRows[moment][slot], recentRows[moment + 1][slot]);
        }
    }

    /** Down the columns, and then along each row, which leaves each window's mean one place to its right. */
    private void blur(float[][] ring, int top, int rows, float[][] out) {
        for (int row = 0; row < rows; row++) {
            evenTaps(ring, top + row, 2, columnMeans[row]);
            addOddTaps(ring, top + row + 1, 2, columnMeans[row]);
        }
        for (int row = 0; row < rows; row++) {
            float[] line = out[row];
            shifted[0] = columnMeans[row];
            for (int copy = 1; copy < shifted.length; copy++) {
                System.arraycopy(shifted[0], 2 * copy, shifted[copy], 0, WIDTH - 2 * copy);
            }
            evenTaps(shifted, 0, 1, line);
            System.arraycopy(line, 0, line, 1, WIDTH - 1);
            addOddTaps(shifted, 0, 1, line);
        }
    }

    private double lossOfFinished(List<Tile> tiles, int height) {
        double loss = 0;
        for (Tile tile : tiles) {
            for (int x = tile.place; tile.height == height && x < tile.place + tile.width; x++) {
                loss += losses[x + 1];
            }
        }
        return loss;
    }

    private static void subtract(int[] first, int[] second, int invert, int shift, int[] bits) {
        int base = Float.floatToRawIntBits(BASE);
        for (int i = 0; i < bits.length; i++) {
            bits[i] = base + ((first[i] >> shift) & 0xff) - (((second[i] ^ invert) >> shift) & 0xff);
        }
    }

    private static void square(float[] values, float[] squares) {
        for (int i = 0; i < squares.length; i++) {
            float value = values[i] - BASE;
            values[i] = value;
            squares[i] = value * value;
        }
    }

    /** The weighted sum of the window's lines 0, 2, … 10, which are every {@code step}th of a ring. */
    private static void evenTaps(float[][] ring, int first, int step, float[] out) {
        float[] a = ring[first % ring.length];
        float[] b = ring[(first + step) % ring.length];
        float[] c = ring[(first + 2 * step) % ring.length];
        float[] d = ring[(first + 3 * step) % ring.length];
        float[] e = ring[(first + 4 * step) % ring.length];
        float[] f = ring[(first + 5 * step) % ring.length];
        for (int i = 0; i < out.length; i++) {
            out[i] = W5 * (a[i] + f[i]) + W3 * (b[i] + e[i]) + W1 * (c[i] + d[i]);
        }
    }

    /** Adds that of its lines 1, 3, … 9. */
    private static void addOddTaps(float[][] ring, int first, int step, float[] out) {
        float[] a = ring[first % ring.length];
        float[] b = ring[(first + step) % ring.length];
        float[] c = ring[(first + 2 * step) % ring.length];
        float[] d = ring[(first + 3 * step) % ring.length];
        float[] e = ring[(first + 4 * step) % ring.length];
        for (int i = 0; i < out.length; i++) {
            out[i] += W4 * (a[i] + e[i]) + W2 * (b[i] + d[i]) + W0 * c[i];
        }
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
