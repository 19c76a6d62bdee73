package chartlayers.analyses.scoring;

import static chartlayers.analyses.scoring.SsimFilter.LANES;
import static chartlayers.analyses.scoring.SsimFilter.MARGIN;
import static chartlayers.analyses.scoring.SsimFilter.SIDE;

import chartlayers.analyses.scoring.SsimFilter.Cell;
import chartlayers.scenes.raster.Raster;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * Structural similarity with an 11×11 Gaussian window, averaged over the windows wholly inside the image and over R, G
 * and B. A window that sees no difference scores exactly 1, so only the cells of the image that differ are filtered.
 */
final class Ssim {
    private Ssim() {}

    /** From -1 to 1, for two images of one size that is at least the window's. */
    static double of(Raster first, Raster second) {
        int across = first.width() - MARGIN;
        int down = first.height() - MARGIN;
        var cells = new ArrayList<Cell>();
        for (int top = 0; top < down; top += SIDE) {
            for (int left = 0; left < across; left += SIDE) {
                var cell = new Cell(left, top, Math.min(SIDE, across - left), Math.min(SIDE, down - top));
                if (differ(first, second, cell)) {
                    cells.add(cell);
                }
            }
        }
        var filter = new SsimFilter();
        double loss = 0;
        for (int from = 0; from < cells.size(); from += LANES) {
            loss += filter.loss(first, second, cells.subList(from, Math.min(from + LANES, cells.size())));
        }
        return 1 - loss / (3.0 * across * down);
    }

    private static boolean differ(Raster first, Raster second, Cell cell) {
        for (int y = cell.top(); y < cell.top() + cell.height() + MARGIN; y++) {
            int from = y * first.width() + cell.left();
            int to = from + cell.width() + MARGIN;
            if (!Arrays.equals(first.pixels(), from, to, second.pixels(), from, to)) {
                return true;
            }
        }
        return false;
    }
}
