package chartlayers.analyses.scoring;

import chartlayers.analyses.images.Resampling;
import chartlayers.scenes.raster.Raster;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;

/** A crop as Tesseract likes it, whatever its colours: black on white, enlarged, with a blank border. */
record Ink(Raster image) {
    private static final int ENLARGEMENT = 3;
    private static final int BORDER = 12;
    /** Contrast is stretched no further than to make this black, so that noise on a blank crop stays faint. */
    private static final int FAINTEST = 48;
    /** Up to this contrast, a pixel is not taken to join a letter to its neighbours. */
    private static final int NOISE = 32;

    static Ink of(Raster crop) {
        int background = median(crop.pixels());
        int[] contrast = Arrays.stream(crop.pixels())
                .map(pixel -> Crop.contrast(pixel, background))
                .toArray();
        eraseNeighbours(contrast, crop.width(), crop.height());
        int strongest = Math.max(FAINTEST, Arrays.stream(contrast).max().orElseThrow());
        int[] grey = Arrays.stream(contrast)
                .map(level -> 0xff000000 | 0x010101 * (255 - 255 * level / strongest))
                .toArray();
        return new Ink(Resampling.BICUBIC.resize(
                new Raster(crop.width(), crop.height(), grey),
                ENLARGEMENT * crop.width(),
                ENLARGEMENT * crop.height()));
    }

    /** Turned clockwise by quarter turns, inside its border. */
    Raster turned(int turn) {
        int width = turn % 2 == 0 ? image.width() : image.height();
        int height = turn % 2 == 0 ? image.height() : image.width();
        int stride = width + 2 * BORDER;
        int[] pixels = new int[stride * (height + 2 * BORDER)];
        Arrays.fill(pixels, -1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[(y + BORDER) * stride + x + BORDER] = switch (turn) {
                    case 0 -> image.at(x, y);
                    case 1 -> image.at(y, width - 1 - x);
                    case 2 -> image.at(width - 1 - x, height - 1 - y);
                    default -> image.at(height - 1 - y, x);
                };
            }
        }
        return new Raster(stride, height + 2 * BORDER, pixels);
    }

    /**
     * Erases ink that runs into the margin from outside, such as the edge of a legend's symbol, which would be read as a
     * letter. Text that a prediction has merely shifted into the margin does not touch the edge, and stays.
     */
    private static void eraseNeighbours(int[] contrast, int width, int height) {
        var reached = new ArrayDeque<int[]>();
        for (int x = 0; x < width; x++) {
            reached.addAll(List.of(new int[] {x, 0}, new int[] {x, height - 1}));
        }
        for (int y = 0; y < height; y++) {
            reached.addAll(List.of(new int[] {0, y}, new int[] {width - 1, y}));
        }
        for (int[] at = reached.poll(); at != null; at = reached.poll()) {
            int x = at[0];
            int y = at[1];
            int depth = Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
            if (depth >= 0 && depth < Crop.MARGIN && contrast[y * width + x] > NOISE) {
                contrast[y * width + x] = 0;
                reached.addAll(List.of(
                        new int[] {x - 1, y}, new int[] {x + 1, y}, new int[] {x, y - 1}, new int[] {x, y + 1}));
            }
        }
    }

    private static int median(int[] pixels) {
        int median = 0;
        for (int channel : new int[] {0xff0000, 0xff00, 0xff}) {
            median |=
                    Arrays.stream(pixels).map(pixel -> pixel & channel).sorted().toArray()[pixels.length / 2];
        }
        return median;
    }
}
