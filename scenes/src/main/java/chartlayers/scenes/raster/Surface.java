package chartlayers.scenes.raster;

import java.awt.Rectangle;
import java.util.Arrays;

/** Pixels being painted, which become a raster when done. */
public final class Surface {
    private final int width;
    private final int height;
    private final int[] pixels;

    /** The part that takes paint. */
    private Rectangle window;

    /** A surface of one ARGB colour; 0 is transparent. */
    public Surface(int width, int height, int argb) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
        this.window = new Rectangle(width, height);
        if (argb != 0) {
            Arrays.fill(pixels, argb);
        }
    }

    /** A surface that starts as a copy of a picture. */
    public Surface(Raster picture) {
        this.width = picture.width();
        this.height = picture.height();
        this.pixels = picture.pixels().clone();
        this.window = new Rectangle(width, height);
    }

    /** Wipes a rectangle to one ARGB colour, and from now on paints only there. */
    public void reopen(Rectangle part, int argb) {
        window = part.intersection(new Rectangle(width, height));
        for (int y = window.y; window.width > 0 && y < window.y + window.height; y++) {
            Arrays.fill(pixels, y * width + window.x, y * width + window.x + window.width, argb);
        }
    }

    /** Lays a colour through a stencil, at an opacity from 0 to 255. */
    public void paint(Stencil stencil, int rgb, int opacity) {
        int left = window.x;
        int right = left + window.width;
        int bottom = Math.min(window.y + window.height, stencil.bottom());
        for (int y = Math.max(window.y, stencil.top); y < bottom; y++) {
            int end = stencil.starts[y - stencil.top + 1];
            for (int i = stencil.starts[y - stencil.top]; i < end; i++) {
                int run = stencil.runs[i];
                int from = Math.max(left, Stencil.from(run));
                lay(y * width + from, y * width + Math.min(right, Stencil.to(run)), rgb, Stencil.alpha(run, opacity));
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
    private static int over(int rgb, int alpha, int under) {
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
