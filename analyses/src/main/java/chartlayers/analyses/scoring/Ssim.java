package chartlayers.analyses.scoring;

import static chartlayers.analyses.scoring.SsimFilter.MARGIN;

import chartlayers.analyses.scoring.SsimFilter.Tile;
import chartlayers.scenes.raster.Raster;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * Structural similarity with an 11×11 Gaussian window, averaged over the windows wholly inside the image and over R, G
 * and B. A window that sees no difference scores exactly 1, so only the parts of the image that differ are filtered.
 */
final class Ssim {
    /** The grain, in window positions, at which equal parts are left out. */
    private static final int CELL_WIDTH = 32;

    private static final ThreadLocal<SsimFilter> FILTER = ThreadLocal.withInitial(SsimFilter::new);

    private Ssim() {}

    /** From -1 to 1, for two images of one size that is at least the window's. */
    static double of(Raster first, Raster second) {
        int across = first.width() - MARGIN;
        int down = first.height() - MARGIN;
        var batch = new ArrayList<Tile>();
        double loss = 0;
        for (int top = 0; top < down; top += SsimFilter.HEIGHT) {
            int height = Math.min(SsimFilter.HEIGHT, down - top);
            for (int left = 0; left < across; left += CELL_WIDTH) {
                var cell = new Tile(left, top, Math.min(CELL_WIDTH, across - left), height, 0);
                if (!differ(first, second, cell)) {
                    continue;
                }
                Tile last = batch.isEmpty() ? null : batch.get(batch.size() - 1);
                if (last == null) {
                    batch.add(cell);
                } else if (last.top() == top
                        && last.left() + last.width() == left
                        && last.end() + cell.width() <= SsimFilter.WIDTH) {
                    batch.set(
                            batch.size() - 1,
                            new Tile(last.left(), top, last.width() + cell.width(), height, last.place()));
                } else if (last.end() + cell.end() <= SsimFilter.WIDTH) {
                    batch.add(new Tile(left, top, cell.width(), height, last.end()));
                } else {
                    loss += FILTER.get().loss(first, second, batch);
                    batch.clear();
                    batch.add(cell);
                }
            }
        }
        loss += batch.isEmpty() ? 0 : FILTER.get().loss(first, second, batch);
        return 1 - loss / (3.0 * across * down);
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
