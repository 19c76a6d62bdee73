package chartlayers.analyses.scoring;

import chartlayers.scenes.raster.Raster;
import java.util.Optional;

/** The part of a chart in which a text edit is read. Right and bottom are just outside it. */
record Crop(int left, int top, int right, int bottom) {
    /** A pixel has changed when a channel differs by more than this. */
    private static final int CHANGE = 8;

    private static final int MARGIN = 8;

    /** The box of the changed pixels, grown and clipped; nothing if none changed enough. */
    static Optional<Crop> around(Raster input, Raster reference) {
        int left = input.width();
        int top = input.height();
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < input.height(); y++) {
            for (int x = 0; x < input.width(); x++) {
                if (input.at(x, y) != reference.at(x, y) && contrast(input.at(x, y), reference.at(x, y)) > CHANGE) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = y + 1;
                }
            }
        }
        return right == 0
                ? Optional.empty()
                : Optional.of(new Crop(
                        Math.max(0, left - MARGIN),
                        Math.max(0, top - MARGIN),
                        Math.min(input.width(), right + MARGIN),
                        Math.min(input.height(), bottom + MARGIN)));
    }

    /** The largest difference in any channel. */
    static int contrast(int one, int other) {
        int largest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            largest = Math.max(largest, Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)));
        }
        return largest;
    }

    Raster cut(Raster image) {
        int width = right - left;
        int[] pixels = new int[width * (bottom - top)];
        for (int y = top; y < bottom; y++) {
            System.arraycopy(image.pixels(), y * image.width() + left, pixels, (y - top) * width, width);
        }
        return new Raster(width, bottom - top, pixels);
    }
}
