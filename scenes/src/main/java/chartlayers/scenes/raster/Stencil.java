package chartlayers.scenes.raster;

import java.awt.Shape;
import java.util.Arrays;

/**
 * How much of each pixel a shape covers, as runs along rows. A shape is traced once and its stencil then painted in
 * any colour and order, which is what makes the many edits of one chart cheap and their other pixels identical.
 */
public final class Stencil {
    /** The greatest width and height of a picture: a run's column and length take 12 bits each. */
    public static final int MAX_SIDE = 4096;

    final int left;
    final int right;
    final int top;

    /** Row {@code top + r} has the runs from {@code starts[r]} up to {@code starts[r + 1]}. */
    final int[] starts;

    final int[] runs;

    Stencil(int left, int right, int top, int[] starts, int[] runs) {
        this.left = left;
        this.right = right;
        this.top = top;
        this.starts = starts;
        this.runs = runs;
    }

    /** The anti-aliased inside of a shape. */
    public static Stencil of(Shape shape) {
        return Tracer.stencil(shape);
    }

    /** Whether painting it at an opacity from 0 to 255 changes any pixel. */
    public boolean shows(int opacity) {
        return Arrays.stream(runs).anyMatch(run -> alpha(run, opacity) > 0);
    }

    /** Roughly the memory that it takes, in bytes. */
    public int bytes() {
        return 4 * (starts.length + runs.length);
    }

    /** One past the last row. */
    int bottom() {
        return top + starts.length - 1;
    }

    static int run(int x, int length, int coverage) {
        return x << 20 | (length - 1) << 8 | coverage;
    }

    static int from(int run) {
        return run >>> 20;
    }

    static int to(int run) {
        return from(run) + (run >> 8 & 0xfff) + 1;
    }

    /** The run's alpha, from 0 to 255, when it is painted at an opacity on the same scale. */
    static int alpha(int run, int opacity) {
        return ((run & 0xff) * opacity + 127) / 255;
    }
}
