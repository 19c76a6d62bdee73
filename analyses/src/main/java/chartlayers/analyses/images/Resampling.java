package chartlayers.analyses.images;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import java.util.Arrays;

/**
 * Resizes opaque images to the very pixels that Pillow 13 gives: the filter widens when shrinking, its weights are rounded
 * to 22 bits, and the first pass is rounded to 8 bits before the second.
 */
public enum Resampling {
    LANCZOS(3),
    BICUBIC(2);

    private static final int BITS = 22;
    /** How many rows are turned into columns at a time: long enough for vector loops, short enough for the cache. */
    private static final int STRIP = 764;
    /** How many of those are read across at a time. */
    private static final int BAND = 16;

    private final int support;

    Resampling(int support) {
        this.support = support;
    }

    /** The image stretched to a size. */
    public Raster resize(Raster image, int width, int height) {
        if (width < 1 || height < 1) {
            throw new InputException("an image cannot be resized to " + width + "x" + height);
        }
        Images.checkSize(width, height);
        if (width == image.width() && height == image.height()) {
            return image;
        }
        // Pillow 13 starts with the vertical pass where that saves it much work.
        boolean verticalFirst = height < image.height() && image.height() - height > 2L * (image.width() - width);
        return bothPasses(verticalFirst ? bothPasses(image, image.width(), height) : image, width, height);
    }

    private Raster bothPasses(Raster image, int width, int height) {
        int[][] rows = lines(image.height(), width);
        stretchRows(image, width, rows);
        int[] pixels = new int[width * height];
        int[] row = new int[rows[0].length];
        for (int y = 0; y < height; y++) {
            mix(rows, taps(y, image.height(), height), row);
            System.arraycopy(row, 0, pixels, y * width, width);
        }
        return new Raster(width, height, pixels);
    }

    /** The horizontal pass. It mixes whole columns, so that both passes are the same vectorised loops. */
    private void stretchRows(Raster image, int width, int[][] rows) {
        var taps = new Taps[width];
        Arrays.setAll(taps, x -> taps(x, image.width(), width));
        int strip = (int) Math.ceil(image.height() / Math.ceil((double) image.height() / STRIP));
        int[][] columns = lines(image.width(), strip);
        int[][] mixed = new int[width][columns[0].length];
        for (int top = 0; top < image.height(); top += strip) {
            int count = Math.min(strip, image.height() - top);
            for (int y = 0; y < count; y += BAND) {
                for (int x = 0; x < image.width(); x++) {
                    column(
                            image.pixels(),
                            top * image.width() + x,
                            image.width(),
                            columns[x],
                            y,
                            Math.min(y + BAND, count));
                }
            }
            for (int x = 0; x < width; x++) {
                mix(columns, taps[x], mixed[x]);
            }
            for (int y = 0; y < count; y++) {
                row(mixed, y, rows[top + y]);
            }
        }
    }

    /** Lines to mix, and a last one for the sums. With its header each fills whole cache lines, so all align alike. */
    private static int[][] lines(int count, int length) {
        return new int[count + 1][(length + 3) / 16 * 16 + 12];
    }

    private static void column(int[] pixels, int start, int stride, int[] column, int from, int to) {
        for (int y = from; y < to; y++) {
            column[y] = pixels[start + y * stride];
        }
    }

    private static void row(int[][] columns, int y, int[] row) {
        for (int x = 0; x < columns.length; x++) {
            row[x] = columns[x][y];
        }
    }

    private Taps taps(int position, int from, int to) {
        if (from == to) {
            return new Taps(position, new int[] {1 << BITS});
        }
        double scale = (double) from / to;
        double widening = Math.max(1, scale);
        double centre = (position + 0.5) * scale;
        int first = Math.max(0, (int) (centre - support * widening + 0.5));
        int end = Math.min(from, (int) (centre + support * widening + 0.5));
        double[] exact = new double[end - first];
        double sum = 0;
        for (int i = 0; i < exact.length; i++) {
            exact[i] = filter((first + i - centre + 0.5) * (1 / widening));
            sum += exact[i];
        }
        int[] weights = new int[exact.length];
        for (int i = 0; i < exact.length; i++) {
            weights[i] = (int) (exact[i] / sum * (1 << BITS) + Math.copySign(0.5, exact[i]));
        }
        return new Taps(first, weights);
    }

    private double filter(double offset) {
        double x = Math.abs(offset);
        if (x >= support) {
            return 0;
        }
        return switch (this) {
            case LANCZOS -> sinc(x) * sinc(x / 3);
            case BICUBIC -> x < 1 ? (1.5 * x - 2.5) * x * x + 1 : (((x - 5) * x + 8) * x - 4) * -0.5;
        };
    }

    private static double sinc(double x) {
        return x == 0 ? 1 : Math.sin(x * Math.PI) / (x * Math.PI);
    }

    /** The weights of consecutive lines of the source. */
    private static final class Taps {
        final int first;
        final int[] weights;

        Taps(int first, int[] weights) {
            this.first = first;
            this.weights = weights;
        }
    }

    /** Makes a line of pixels from a weighted sum of others. */
    private static void mix(int[][] lines, Taps taps, int[] mixed) {
        int[] sums = lines[lines.length - 1];
        int[] weights = taps.weights;
        Arrays.fill(mixed, 0xff000000);
        for (int shift = 0; shift < 24; shift += 8) {
            Arrays.fill(sums, 1 << (BITS - 1));
            for (int i = 0; i < weights.length; i += 2) {
                int next = Math.min(i + 1, weights.length - 1);
                add(
                        lines[taps.first + i],
                        weights[i],
                        lines[taps.first + next],
                        next > i ? weights[next] : 0,
                        shift,
                        sums);
            }
            store(sums, shift, mixed);
        }
    }

    private static void add(int[] one, int oneWeight, int[] other, int otherWeight, int shift, int[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += ((one[i] >> shift) & 0xff) * oneWeight + ((other[i] >> shift) & 0xff) * otherWeight;
        }
    }

    private static void store(int[] sums, int shift, int[] mixed) {
        for (int i = 0; i < sums.length; i++) {
            int level = sums[i] >> BITS; // Clamped with masks, since JDK 17 does not vectorise Math.min.
            mixed[i] |= (((level & ~(level >> 31)) | ((255 - level) >> 31)) & 0xff) << shift;
        }
    }
}
