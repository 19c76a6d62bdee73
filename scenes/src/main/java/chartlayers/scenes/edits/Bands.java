package chartlayers.scenes.edits;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Drawing;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Which boxes reach into each upright and each level band of a page, so that distant ones are never compared. */
final class Bands {
    private static final int SIDE = 48;

    private final BitSet[] columns;
    private final BitSet[] rows;

    Bands(Drawing page, List<Box> boxes) {
        columns = empty(page.width());
        rows = empty(page.height());
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i);
            for (BitSet column : between(columns, box.left(), box.right())) {
                column.set(i);
            }
            for (BitSet row : between(rows, box.top(), box.bottom())) {
                row.set(i);
            }
        }
    }

    /** The indices of the boxes that could meet one. */
    BitSet near(Box box) {
        BitSet near = union(between(columns, box.left(), box.right()));
        near.and(union(between(rows, box.top(), box.bottom())));
        return near;
    }

    private static BitSet[] empty(int length) {
        return Stream.generate(BitSet::new).limit(length / SIDE + 1).toArray(BitSet[]::new);
    }

    private static BitSet[] between(BitSet[] bands, double from, double to) {
        return Arrays.copyOfRange(bands, band(bands, Math.min(from, to)), band(bands, Math.max(from, to)) + 1);
    }

    private static int band(BitSet[] bands, double at) {
        return Math.max(0, Math.min(bands.length - 1, (int) (at / SIDE)));
    }

    private static BitSet union(BitSet[] bands) {
        var union = new BitSet();
        for (BitSet band : bands) {
            union.or(band);
        }
        return union;
    }
}
