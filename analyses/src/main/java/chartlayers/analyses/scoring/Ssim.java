package chartlayers.analyses.scoring;

import static chartlayers.analyses.scoring.SsimFilter.MARGIN;

import chartlayers.analyses.scoring.SsimFilter.Tile;
import chartlayers.scenes.raster.Raster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Structural similarity with an 11×11 Gaussian window, averaged over the windows wholly inside the image and over R, G
 * and B. A window that sees no difference scores exactly 1, so only the parts of the image that differ are filtered.
 */
final class Ssim {
    /** The grain, in window positions, at which equal parts are left out. */
    private static final int CELL_WIDTH = 32;

    private static final int CELL_HEIGHT = 64;

    private Ssim() {}

    /** From -1 to 1, for two images of one size that is at least the window's. */
    static double of(Raster first, Raster second) {
        int across = first.width() - MARGIN;
        int down = first.height() - MARGIN;
        var filter = new SsimFilter();
        var strip = new ArrayList<Tile>();
        double loss = 0;
        for (int top = 0; top < down; top += CELL_HEIGHT) {
            for (int left = 0; left < across; left += CELL_WIDTH) {
                var cell =
                        new Tile(left, top, Math.min(CELL_WIDTH, across - left), Math.min(CELL_HEIGHT, down - top), 0);
                if (differ(first, second, cell) && !append(strip, cell)) {
                    loss += filter.loss(first, second, strip);
                    strip.clear();
                    strip.add(cell);
                }
            }
        }
        loss += strip.isEmpty() ? 0 : filter.loss(first, second, strip);
        return 1 - loss / (3.0 * across * down);
    }

    /** Lays a cell at the end of the strip if there is room. Neighbours become one tile, and share their margin. */
    private static boolean append(List<Tile> strip, Tile cell) {
        if (strip.isEmpty()) {
            return strip.add(cell);
        }
        Tile last = strip.get(strip.size() - 1);
        boolean adjoins = last.top() == cell.top() && last.left() + last.width() == cell.left();
        Tile laid = adjoins
                ? new Tile(last.left(), last.top(), last.width() + cell.width(), last.height(), last.place())
                : new Tile(cell.left(), cell.top(), cell.width(), cell.height(), last.end());
        if (laid.end() > SsimFilter.WIDTH) {
            return false;
        } else if (adjoins) {
            strip.remove(strip.size() - 1);
        }
        return strip.add(laid);
    }

    private static boolean differ(Raster first, Raster second, Tile tile) {
        for (int y = tile.top(); y < tile.top() + tile.height() + MARGIN; y++) {
            int from = y * first.width() + tile.left();
            int to = from + tile.width() + MARGIN;
            if (!Arrays.equals(first.pixels(), from, to, second.pixels(), from, to)) {
                return true;
            }
        }
        return false;
    }
}
