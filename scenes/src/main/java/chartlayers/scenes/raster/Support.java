package chartlayers.scenes.raster;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;

/**
 * A set of pixels, such as those where an element drawn alone has an alpha above {@link #ALPHA}. It is held as bits
 * inside its bounding box, aligned so that two sets combine 64 pixels at a time.
 */
public final class Support {
    /** A pixel belongs to an element when its alpha, from 0 to 255, is greater than this. */
    public static final int ALPHA = 8;

    public static final Support EMPTY = new Support(0, 0, 0, 0);

    /** A test of a pixel by its column and row. */
    public interface PixelTest {
        boolean test(int x, int y);
    }

    /** Something done with a pixel's column and row. */
    public interface PixelAction {
        void accept(int x, int y);
    }

    private final int left;
    private final int top;
    private final int right;
    private final int bottom;
    private final int words;
    private final long[] bits;
    private int size = -1;

    private Support(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = Math.max(left, right);
        this.bottom = Math.max(top, bottom);
        words = ((this.right + 63) >> 6) - (left >> 6);
        bits = new long[words * (this.bottom - top)];
    }

    /** The support of stencils painted one over another, each at its opacity from 0 to 255. */
    public static Support of(List<Stencil> stencils, int[] opacities) {
        var support = around(stencils.stream()
                .map(s -> new int[] {s.left, s.top, s.right, s.bottom()})
                .toList());
        // Pixels too faint in any one stencil can still add up.
        var faint = new HashMap<Integer, Integer>();
        for (int s = 0; s < stencils.size(); s++) {
            Stencil stencil = stencils.get(s);
            for (int y = stencil.top; y < stencil.bottom(); y++) {
                for (int i = stencil.starts[y - stencil.top]; i < stencil.starts[y - stencil.top + 1]; i++) {
                    int run = stencil.runs[i];
                    int alpha = Stencil.alpha(run, opacities[s]);
                    if (alpha > ALPHA) {
                        support.set(y, Stencil.from(run), Stencil.to(run));
                    } else if (alpha > 0 && stencils.size() > 1) {
                        for (int x = Stencil.from(run); x < Stencil.to(run); x++) {
                            if (faint.merge(y * Stencil.MAX_SIDE + x, alpha, Integer::sum) > ALPHA) {
                                support.set(y, x, x + 1);
                            }
                        }
                    }
                }
            }
        }
        return support;
    }

    /** Every pixel from a column and row up to, but not including, another. */
    public static Support rectangle(int left, int top, int right, int bottom) {
        var support = new Support(Math.max(0, left), Math.max(0, top), right, bottom);
        for (int y = support.top; y < support.bottom; y++) {
            support.set(y, support.left, support.right);
        }
        return support;
    }

    /** The pixels that differ between two rasters of one size and pass a test. Equal stretches are skipped quickly. */
    public static Support differing(Raster one, Raster other, PixelTest test) {
        int width = one.width();
        int[] a = one.pixels();
        int[] b = other.pixels();
        int first = Arrays.mismatch(a, b);
        if (first < 0) {
            return EMPTY;
        }
        var support = new Support(0, first / width, width, one.height());
        for (int at = first; at < a.length; at++) {
            if (a[at] == b[at]) {
                int skip = Arrays.mismatch(a, at, a.length, b, at, a.length);
                if (skip < 0) {
                    break;
                }
                at += skip;
            }
            int y = at / width;
            int x = at - y * width;
            if (test.test(x, y)) {
                support.bits[support.index(x >> 6, y)] |= 1L << x;
            }
        }
        return support;
    }

    /** The pixels in any of the sets. */
    public static Support union(Collection<Support> parts) {
        var filled = parts.stream().filter(part -> part.bits.length > 0).toList();
        var all = around(filled.stream()
                .map(p -> new int[] {p.left, p.top, p.right, p.bottom})
                .toList());
        for (Support part : filled) {
            for (int y = part.top; y < part.bottom; y++) {
                int to = all.index(part.left >> 6, y);
                int from = (y - part.top) * part.words;
                for (int w = 0; w < part.words; w++) {
                    all.bits[to + w] |= part.bits[from + w];
                }
            }
        }
        return all;
    }

    /** The number of pixels. */
    public int size() {
        if (size < 0) {
            size = shared(this);
        }
        return size;
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(int x, int y) {
        return (word(x >> 6, y) >>> x & 1) != 0;
    }

    /** The number of pixels in both sets, without building their intersection. */
    public int shared(Support other) {
        int from = Math.max(left, other.left) >> 6;
        int to = (Math.min(right, other.right) + 63) >> 6;
        int count = 0;
        for (int y = Math.max(top, other.top); from < to && y < Math.min(bottom, other.bottom); y++) {
            for (int w = from; w < to; w++) {
                count += Long.bitCount(bits[index(w, y)] & other.bits[other.index(w, y)]);
            }
        }
        return count;
    }

    /** The pixels in both sets. */
    public Support and(Support other) {
        return new Support(
                        Math.max(left, other.left),
                        Math.max(top, other.top),
                        Math.min(right, other.right),
                        Math.min(bottom, other.bottom))
                .filled((w, y) -> word(w, y) & other.word(w, y));
    }

    /** The pixels in either set. */
    public Support or(Support other) {
        return union(List.of(this, other));
    }

    /** The pixels that are not in the other set. */
    public Support minus(Support other) {
        return new Support(left, top, right, bottom).filled((w, y) -> word(w, y) & ~other.word(w, y));
    }

    /** The pixels whose eight neighbours are all in the set. */
    public Support eroded() {
        return new Support(left, top, right, bottom).filled((w, y) -> inner(w, y - 1) & inner(w, y) & inner(w, y + 1));
    }

    /** The pixels that pass a test. */
    public Support where(PixelTest test) {
        var kept = new Support(left, top, right, bottom);
        forEach((x, y) -> {
            if (test.test(x, y)) {
                kept.bits[index(x >> 6, y)] |= 1L << x;
            }
        });
        return kept;
    }

    /** Visits each pixel, row by row. */
    public void forEach(PixelAction action) {
        for (int i = 0; i < bits.length; i++) {
            if (bits[i] != 0) {
                int x = (i % words + (left >> 6)) << 6;
                int y = top + i / words;
                for (long rest = bits[i]; rest != 0; rest &= rest - 1) {
                    action.accept(x + Long.numberOfTrailingZeros(rest), y);
                }
            }
        }
    }

    /** Roughly the memory that it takes, in bytes. */
    public int bytes() {
        return 8 * bits.length;
    }

    @Override
    public String toString() {
        return size() + " pixels";
    }

    private interface Words {
        long at(int word, int y);
    }

    private Support filled(Words source) {
        for (int y = top; y < bottom; y++) {
            for (int w = left >> 6; w < (left >> 6) + words; w++) {
                bits[index(w, y)] = source.at(w, y);
            }
        }
        return this;
    }

    /** An empty set with room for boxes given as left, top, right and bottom. */
    private static Support around(List<int[]> boxes) {
        if (boxes.isEmpty()) {
            return EMPTY;
        }
        int[] all = boxes.get(0).clone();
        for (int[] box : boxes) {
            for (int side = 0; side < 4; side++) {
                all[side] = side < 2 ? Math.min(all[side], box[side]) : Math.max(all[side], box[side]);
            }
        }
        return new Support(all[0], all[1], all[2], all[3]);
    }

    private long inner(int w, int y) {
        long own = word(w, y);
        return own & (own << 1 | word(w - 1, y) >>> 63) & (own >>> 1 | word(w + 1, y) << 63);
    }

    private long word(int w, int y) {
        return y < top || y >= bottom || w < left >> 6 || w >= (left >> 6) + words ? 0 : bits[index(w, y)];
    }

    private int index(int word, int y) {
        return (y - top) * words + word - (left >> 6);
    }

    private void set(int y, int from, int to) {
        while (from < to) {
            int end = Math.min(to, (from | 63) + 1);
            bits[index(from >> 6, y)] |= (-1L >>> (64 - (end - from))) << from;
            from = end;
        }
    }
}
