package chartlayers.scenes.raster;

import java.util.Arrays;

/** Pixels being painted, which become a raster when done. */
public final class Surface {
    private final int width;
    private final int height;
    private final int[] pixels;

    /** A surface of one ARGB colour; 0 is transparent. */
    public Surface(int width, int height, int argb) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
        if (argb != 0) {
            Arrays.fill(pixels, argb);
        }
    }

    /** Lays a colour through a stencil, at an opacity from 0 to 255. */
    public void paint(Stencil stencil, int rgb, int opacity) {
        for (int y = stencil.top; y < Math.min(height, stencil.bottom()); y++) {
            int end = stencil.starts[y - stencil.top + 1];
            for (int i = stencil.starts[y - stencil.top]; i < end; i++) {
                int run = stencil.runs[i];
                int to = Math.min(width, Stencil.to(run));
                lay(y * width + Stencil.from(run), y * width + to, rgb, Stencil.alpha(run, opacity));
            }
        }
    }

    /** Lays another picture over this one with its top left corner at a column and row. It must fit. */
    public void paste(Raster picture, int x, int y) {
        for (int row = 0; row < picture.height(); row++) {
            for (int column = 0; column < picture.width(); column++) {
                int at = (y + row) * width + x + column;
                int pixel = picture.at(column, row);
                lay(at, at + 1, pixel & 0xffffff, pixel >>> 24);
            }
        }
    }

    /** The finished picture. Paint no more afterwards. */
    public Raster raster() {
        return new Raster(width, height, pixels);
    }

    private void lay(int from, int to, int rgb, int alpha) {
        if (alpha == 0) {
            return;
        }
        // What lies beneath is mostly flat, so one blend serves a whole stretch of equal pixels.
        while (from < to) {
            int end = alpha == 255 ? to : endOfStretch(from, to);
            Arrays.fill(pixels, from, end, over(rgb, alpha, pixels[from]));
            from = end;
        }
    }

    private int endOfStretch(int from, int to) {
        if (from + 1 == to || pixels[from] != pixels[from + 1]) {
            return from + 1;
        }
        int change = Arrays.mismatch(pixels, from, to - 1, pixels, from + 1, to);
        return change < 0 ? to : from + change + 1;
    }

    /** Porter and Duff's "over", for colours that are not premultiplied. */
    static int over(int rgb, int alpha, int under) {
        int kept = ((under >>> 24) * (255 - alpha) + 127) / 255;
        int total = alpha + kept;
        if (kept == 0) {
            return total << 24 | rgb;
        }
        int share = total == 255 ? alpha * 257 : (alpha << 16) / total;
        return total << 24
                | mix(rgb >> 16, under >> 16, share) << 16
                | mix(rgb >> 8, under >> 8, share) << 8
                | mix(rgb, under, share);
    }

    private static int mix(int above, int below, int share) {
        return (below & 0xff) + ((((above & 0xff) - (below & 0xff)) * share + 0x8000) >> 16);
    }
}
