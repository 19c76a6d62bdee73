package chartlayers.analyses.scoring;

import chartlayers.scenes.raster.Raster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * One thread's SSIM arithmetic, on tiles that are laid side by side to make one strip.
 *
 * <p>It is shaped for the JIT, which vectorises only short loops that use one index in every array. So each row of the
 * strip is dealt in turn into {@link #PHASES} lines: a pixel's neighbours then lie at the same index of other lines, and
 * one {@link #blur} serves both directions.
 */
final class SsimFilter {
    static final int WINDOW = 11;
    static final int MARGIN = WINDOW - 1;

    private static final int PHASES = 2;
    /** With its header, such an array fills whole cache lines, so those made together are aligned alike. */
    private static final int LINE = 1020;

    /** The most pixels across a strip, margins included. */
    static final int WIDTH = PHASES * LINE;
    /** The most window positions down a tile. */
    static final int HEIGHT = 64;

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

    private final int[][][] firstLines = new int[HEIGHT + MARGIN][PHASES][];
    private final int[][][] secondLines = new int[HEIGHT + MARGIN][PHASES][];
    private final float[][][][] recentRows = new float[MOMENTS][PHASES][WINDOW][];
    private final float[][] columnMeans = new float[PHASES + MARGIN][];
    private final float[][][] means = new float[PHASES][MOMENTS][];
    private final float[][] losses = new float[PHASES][];
    private final int[] bits;
    private final IntBuffer asInts;
    private final FloatBuffer asFloats;

    SsimFilter() {
        bits = new int[LINE];
        for (var a : firstLines) for (int i = 0; i < a.length; i++) a[i] = new int[LINE];
        for (var a : secondLines) for (int i = 0; i < a.length; i++) a[i] = new int[LINE];
        for (var b : recentRows) for (var a : b) for (int i = 0; i < a.length; i++) a[i] = new float[LINE];
        for (var a : means) for (int i = 0; i < a.length; i++) a[i] = new float[LINE];
        for (int i = 0; i < columnMeans.length; i++) columnMeans[i] = new float[LINE];
        for (int i = 0; i < losses.length; i++) losses[i] = new float[LINE];
        var bytes = ByteBuffer.allocate(Float.BYTES * LINE).order(ByteOrder.nativeOrder());
        asInts = bytes.asIntBuffer();
        asFloats = bytes.asFloatBuffer();
    }

    /** The sum of 1 − SSIM over the tiles' windows and channels. What no tile fills is filtered too, and ignored. */
    double loss(Raster first, Raster second, List<Tile> tiles) {
        int rows = MARGIN;
        for (Tile tile : tiles) {
            rows = Math.max(rows, tile.height + MARGIN);
            deal(first, tile, firstLines);
            deal(second, tile, secondLines);
        }
        double loss = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            for (float[] line : losses) {
                Arrays.fill(line, 0);
            }
            for (int y = 0; y < rows; y++) {
                takeRow(y, shift);
                if (y >= MARGIN) {
                    scoreWindows(y - MARGIN);
                    loss += lossOfFinished(tiles, y - MARGIN + 1);
                }
            }
        }
        return loss;
    }

    private static void deal(Raster image, Tile tile, int[][][] lines) {
        for (int y = 0; y < tile.height + MARGIN; y++) {
            int start = (tile.top + y) * image.width() + tile.left - tile.place;
            for (int x = tile.place; x < tile.place + PHASES; x++) {
                copyEveryNth(
                        image.pixels(),
                        start + x % PHASES,
                        lines[y][x % PHASES],
                        x / PHASES,
                        (tile.end() - 1 - x % PHASES) / PHASES + 1);
            }
        }
    }

    private static void copyEveryNth(int[] pixels, int start, int[] line, int from, int to) {
        for (int i = from; i < to; i++) {
            line[i] = pixels[start + PHASES * i];
        }
    }

    private void takeRow(int y, int shift) {
        for (int phase = 0; phase < PHASES; phase++) {
            for (int moment = 0; moment < MOMENTS; moment += 2) {
                // The sum is centred on 0, as 255 less one image is taken from the other, so its square loses little.
                subtract(firstLines[y][phase], secondLines[y][phase], moment == 0 ? -1 : 0, shift, bits);
                float[] values = recentRows[moment][phase][y % WINDOW];
                asInts.put(0, bits);
                asFloats.get(0, values);
                square(values, recentRows[moment + 1][phase][y % WINDOW]);
            }
        }
    }

    private void scoreWindows(int top) {
        for (int moment = 0; moment < MOMENTS; moment++) {
            for (int phase = 0; phase < PHASES; phase++) {
                blur(recentRows[moment][phase], top, columnMeans[phase]);
            }
            for (int line = PHASES; line < columnMeans.length; line++) {
                System.arraycopy(columnMeans[line - PHASES], 1, columnMeans[line], 0, LINE - 1);
            }
            for (int phase = 0; phase < PHASES; phase++) {
                blur(columnMeans, phase, means[phase][moment]);
            }
        }
        for (int phase = 0; phase < PHASES; phase++) {
            addLosses(means[phase], losses[phase]);
        }
    }

    private double lossOfFinished(List<Tile> tiles, int height) {
        double loss = 0;
        for (Tile tile : tiles) {
            for (int x = tile.place; tile.height == height && x < tile.place + tile.width; x++) {
                loss += losses[x % PHASES][x / PHASES];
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

    /** The weighted mean of eleven lines from {@code first}, going round if need be. */
    private static void blur(float[][] lines, int first, float[] out) {
        int n = lines.length;
        blurRim(
                lines[first % n],
                lines[(first + 1) % n],
                lines[(first + 2) % n],
                lines[(first + 8) % n],
                lines[(first + 9) % n],
                lines[(first + 10) % n],
                out);
        addMiddle(
                lines[(first + 3) % n],
                lines[(first + 4) % n],
                lines[(first + 5) % n],
                lines[(first + 6) % n],
                lines[(first + 7) % n],
                out);
    }

    private static void blurRim(float[] a, float[] b, float[] c, float[] x, float[] y, float[] z, float[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = W5 * (a[i] + z[i]) + W4 * (b[i] + y[i]) + W3 * (c[i] + x[i]);
        }
    }

    private static void addMiddle(float[] a, float[] b, float[] centre, float[] y, float[] z, float[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] += W2 * (a[i] + z[i]) + W1 * (b[i] + y[i]) + W0 * centre[i];
        }
    }

    private static void addLosses(float[][] means, float[] losses) {
        float[] sum = means[0];
        float[] sumSquared = means[1];
        float[] difference = means[2];
        float[] differenceSquared = means[3];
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
