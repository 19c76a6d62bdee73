package chartlayers.analyses.scoring;

import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;
import java.util.IntSummaryStatistics;
import java.util.Optional;

/** A box of whole pixels, such as the one in which a text edit is read. Right and bottom are just outside it. */
public record Crop(int left, int top, int right, int bottom) {
    /** A pixel has changed when a channel differs by more than this. */
    private static final int CHANGE = 8;

    static final int MARGIN = 8;

    /** The box of the changed pixels, grown and clipped; nothing if none changed enough. */
    static Optional<Crop> around(Raster input, Raster reference) {
        return of(Support.differing(input, reference, (x, y) -> contrast(input.at(x, y), reference.at(x, y)) > CHANGE))
                .map(box -> new Crop(
                        Math.max(0, box.left - MARGIN),
                        Math.max(0, box.top - MARGIN),
                        Math.min(input.width(), box.right + MARGIN),
                        Math.min(input.height(), box.bottom + MARGIN)));
    }

    /** The smallest box that holds some pixels. */
    public static Optional<Crop> of(Support pixels) {
        var columns = new IntSummaryStatistics();
        var rows = new IntSummaryStatistics();
        pixels.forEach((x, y) -> {
            columns.accept(x);
            rows.accept(y);
        });
        return pixels.isEmpty()
                ? Optional.empty()
                : Optional.of(new Crop(columns.getMin(), rows.getMin(), columns.getMax() + 1, rows.getMax() + 1));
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
