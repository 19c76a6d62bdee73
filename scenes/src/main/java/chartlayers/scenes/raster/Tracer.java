package chartlayers.scenes.raster;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Turns a shape into a stencil by exact areas. Each edge adds, to the pixels that it crosses, the change in coverage
 * from their left neighbours; a running sum along each row gives the coverage. The work follows the shape's
 * perimeter, where filling through Java2D would visit its whole bounding box.
 */
final class Tracer {
    private static final int FULL = 1 << 16;
    private static final double FLATNESS = 0.04;

    /** All zero between uses. */
    private static final ThreadLocal<int[]> SCRATCH = ThreadLocal.withInitial(() -> new int[0]);

    private final Shape shape;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final int stride;
    private final int[] changes;
    private final BitSet touched;

    Tracer(Shape shape) {
        this.shape = shape;
        Rectangle2D bounds = shape.getBounds2D();
        left = onPage(Math.floor(bounds.getMinX()));
        top = onPage(Math.floor(bounds.getMinY()));
        width = onPage(Math.ceil(bounds.getMaxX())) - left;
        height = onPage(Math.ceil(bounds.getMaxY())) - top;
        stride = width + 2;
        if (SCRATCH.get().length < stride * height) {
            SCRATCH.set(new int[stride * height]);
        }
        changes = SCRATCH.get();
        touched = new BitSet(stride * height);
    }

    Stencil stencil() {
        double[] point = new double[6];
        double startX = 0;
        double startY = 0;
        double x = 0;
        double y = 0;
        for (var path = shape.getPathIterator(null, FLATNESS); !path.isDone(); path.next()) {
            int step = path.currentSegment(point);
            if (step == PathIterator.SEG_LINETO) {
                edge(x, y, point[0] - left, point[1] - top);
            } else {
                edge(x, y, startX, startY);
            }
            if (step == PathIterator.SEG_MOVETO) {
                startX = point[0] - left;
                startY = point[1] - top;
            }
            x = step == PathIterator.SEG_LINETO ? point[0] - left : startX;
            y = step == PathIterator.SEG_LINETO ? point[1] - top : startY;
        }
        edge(x, y, startX, startY);
        return sweep();
    }

    private void edge(double x0, double y0, double x1, double y1) {
        if (y0 == y1) {
            return;
        }
        double slope = (x1 - x0) / (y1 - y0);
        double from = Math.max(0, Math.min(y0, y1));
        double end = Math.min(height, Math.max(y0, y1));
        while (from < end) {
            int row = (int) from;
            double to = Math.min(end, row + 1);
            int rise = (int) ((to - row) * FULL) - (int) ((from - row) * FULL);
            cross(row, x0 + (from - y0) * slope, x0 + (to - y0) * slope, y0 < y1 ? rise : -rise);
            from = to;
        }
    }

    /** Shares out an edge's rise within one row among the pixels that it passes through. */
    private void cross(int row, double xa, double xb, int rise) {
        double low = Math.max(0, Math.min(width, Math.min(xa, xb)));
        double high = Math.max(0, Math.min(width, Math.max(xa, xb)));
        int given = 0;
        int column = (int) low;
        for (double from = low; ; from = ++column) {
            boolean last = high <= column + 1;
            double to = last ? high : column + 1;
            int share = (last ? rise : (int) (rise * (to - low) / (high - low))) - given;
            int spill = (int) (share * ((from + to) / 2 - column));
            int cell = row * stride + column;
            changes[cell] += share - spill;
            changes[cell + 1] += spill;
            touched.set(cell, cell + 2);
            given += share;
            if (last) {
                return;
            }
        }
    }

    private Stencil sweep() {
        int[] starts = new int[height + 1];
        int[] runs = new int[touched.cardinality()];
        int count = 0;
        int cell = touched.nextSetBit(0);
        for (int row = 0; row < height; row++) {
            int sum = 0;
            int from = 0;
            int coverage = 0;
            for (; cell >= 0 && cell < (row + 1) * stride; cell = touched.nextSetBit(cell + 1)) {
                sum += changes[cell];
                changes[cell] = 0;
                int column = cell - row * stride;
                int next = column < width ? (Math.min(FULL, Math.abs(sum)) * 255 + FULL / 2) / FULL : 0;
                if (next != coverage) {
                    if (coverage > 0) {
                        runs[count++] = Stencil.run(left + from, column - from, coverage);
                    }
                    from = column;
                    coverage = next;
                }
            }
            starts[row + 1] = count;
        }
        return new Stencil(left, left + width, top, starts, Arrays.copyOf(runs, count));
    }

    private static int onPage(double coordinate) {
        return (int) Math.max(0, Math.min(Stencil.MAX_SIDE, coordinate));
    }
}
