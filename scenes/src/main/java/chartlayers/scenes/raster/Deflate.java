package chartlayers.scenes.raster;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Codes literals and matches that have already been found as one block of DEFLATE (RFC 1951), with codes fitted to them. */
final class Deflate {
    /** How far back a match may reach, in bytes. */
    static final int WINDOW = 32768;

    private static final int SHORTEST = 3;
    private static final int LONGEST = 258;
    private static final int END = 256;
    private static final int SYMBOLS = 286;
    private static final int DISTANCES = 30;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Each is a symbol in the low 9 bits, distances following the others, then 4 bits that count extra bits, then those. */
    private int[] tokens = new int[1 << 15];

    private int size;
    private final int[] counts = new int[SYMBOLS + DISTANCES];

    private byte[] out = new byte[0];
    private int written;
    private long pending;
    private int pendingBits;

    void literal(int value) {
        token(value, 0, 0);
    }

    /** Copies bytes from some distance back. Fewer than a match can hold are written as the given byte. */
    void repeat(int distance, int length, int value) {
        while (length >= SHORTEST) {
            int part = length <= LONGEST ? length : Math.min(LONGEST, length - SHORTEST);
            if (part == LONGEST) {
                token(SYMBOLS - 1, 0, 0);
            } else {
                banded(END + 1, part - SHORTEST, 2);
            }
            banded(SYMBOLS, distance - 1, 1);
            length -= part;
        }
        for (; length > 0; length--) {
            literal(value);
        }
    }

    /** The block's bytes. */
    ByteBuffer finish() {
        literal(END);
        int[] lengths = new int[counts.length];
        int[] codes = new int[counts.length];
        huffman(0, SYMBOLS, lengths, codes);
        huffman(SYMBOLS, counts.length, lengths, codes);
        long bits = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            bits += (long) counts[symbol] * (lengths[symbol] + (symbol > END ? 13 : 0));
        }
        out = new byte[Math.toIntExact(bits / 8 + counts.length)];
        header(lengths);
        for (int i = 0; i < size; i++) {
            int token = tokens[i];
            int symbol = token & 0x1ff;
            write(codes[symbol] | (token >>> 13) << lengths[symbol], lengths[symbol] + (token >> 9 & 0xf));
        }
        return ByteBuffer.wrap(out, 0, written + (pendingBits > 0 ? 1 : 0));
    }

    /** Lengths and distances are coded by their top bits, with the rest appended as they are. */
    private void banded(int first, int value, int precision) {
        int extra = Math.max(0, 31 - Integer.numberOfLeadingZeros(value) - precision);
        token(first + (extra << precision) + (value >> extra), extra, value & ((1 << extra) - 1));
    }

    private void token(int symbol, int extraBits, int extra) {
        if (size == tokens.length) {
            tokens = Arrays.copyOf(tokens, 2 * size);
        }
        tokens[size++] = symbol | extraBits << 9 | extra << 13;
        counts[symbol]++;
    }

    /** The last block, with codes of its own, whose lengths are each written in four plain bits. */
    private void header(int[] lengths) {
        write(0b101, 3);
        write(SYMBOLS - 257, 5);
        write(DISTANCES - 1, 5);
        write(19 - 4, 4);
        for (int i = 0; i < 19; i++) {
            write(i < 3 ? 0 : 4, 3);
        }
        for (int length : lengths) {
            write(Integer.reverse(length) >>> 28, 4);
        }
    }

    /**
     * Fits a code to a range of symbols. Counting none as rarer than 1 in 1,024 keeps every code within the format's 15
     * bits, since a deeper tree needs weights that grow like Fibonacci's numbers to a total over 2,500 times the least.
     */
    private void huffman(int from, int to, int[] lengths, int[] codes) {
        int count = to - from;
        long least = 1 + Arrays.stream(counts, from, to).asLongStream().sum() / 1024;
        long[] leaves = new long[count];
        Arrays.setAll(leaves, i -> Math.max(least, counts[from + i]) << 9 | i);
        Arrays.sort(leaves);
        // Leaves and the nodes made from them are each in rising order, so the lightest is always at the head of one.
        long[] weights = new long[2 * count - 1];
        int[] parents = new int[2 * count - 1];
        Arrays.setAll(weights, i -> i < count ? leaves[i] >> 9 : 0);
        for (int node = count, leaf = 0, inner = count; node < weights.length; node++) {
            for (int child = 0; child < 2; child++) {
                int lightest = leaf < count && (inner == node || weights[leaf] <= weights[inner]) ? leaf++ : inner++;
                weights[node] += weights[lightest];
                parents[lightest] = node;
            }
        }
        int[] depths = new int[weights.length];
        for (int node = weights.length - 2; node >= 0; node--) {
            depths[node] = depths[parents[node]] + 1;
        }
        for (int i = 0; i < count; i++) {
            lengths[from + (int) (leaves[i] & 0x1ff)] = depths[i];
        }
        for (int length = 1, code = 0; length <= depths[0]; length++, code <<= 1) {
            for (int symbol = from; symbol < to; symbol++) {
                if (lengths[symbol] == length) {
                    codes[symbol] = Integer.reverse(code++) >>> (32 - length);
                }
            }
        }
    }

    private void write(int bits, int count) {
        pending |= (long) bits << pendingBits;
        pendingBits += count;
        LONGS.set(out, written, pending);
        written += pendingBits >> 3;
        pending >>>= pendingBits & ~7;
        pendingBits &= 7;
    }
}
