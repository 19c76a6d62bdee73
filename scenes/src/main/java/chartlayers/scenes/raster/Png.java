package chartlayers.scenes.raster;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * Writes PNG files, several times quicker than zlib can for charts. Every row is stored as its difference from the one
 * above, which is zero almost everywhere; those stretches are skipped at the speed of a memory comparison and never
 * become bytes. What remains is matched a pixel at a time against what came before.
 */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    private static final int UP_FILTER = 2;
    private static final int HASH_BITS = 13;
    private static final int ADLER_BASE = 65521;

    private final int width;
    private final int height;
    private final int[] pixels;
    private final int channels;
    private final Deflate stream = new Deflate();

    /** By the hash of a pixel's difference, where it last came. */
    private final int[] seen = new int[1 << HASH_BITS];

    /** The two sums of Adler-32. */
    private long sum = 1;

    private long sumOfSums;

    private Png(Raster raster, int channels) {
        this.width = raster.width();
        this.height = raster.height();
        this.pixels = raster.pixels();
        this.channels = channels;
    }

    /** RGB if the picture is opaque, and RGBA otherwise. */
    static byte[] of(Raster raster) {
        var png = new Png(raster, 3);
        if (!png.deflated()) {
            png = new Png(raster, 4);
            png.deflated();
        }
        return png.file();
    }

    /** Stops, and is false, on meeting transparency with no channel for it. */
    private boolean deflated() {
        for (int y = 0; y < height; y++) {
            stream.literal(UP_FILTER);
            sum += UP_FILTER;
            sumOfSums += sum;
            if (!row(y * width)) {
                return false;
            }
            sum %= ADLER_BASE;
            sumOfSums %= ADLER_BASE;
        }
        return true;
    }

    private boolean row(int start) {
        int end = start + width;
        int at = start;
        while (at < end) {
            int difference = difference(at);
            if (channels == 3 && pixels[at] >>> 24 != 0xff) {
                return false;
            }
            if (difference == 0 && start > 0) {
                int same = Arrays.mismatch(pixels, at, end, pixels, at - width, end - width);
                int count = same < 0 ? end - at : same;
                stream.literal(0);
                stream.repeat(1, count * channels - 1, 0);
                sumOfSums += sum * count * channels;
                at += count;
            } else {
                at += matched(at, start, difference);
            }
        }
        return true;
    }

    /** Writes the longest match that the hash offers, or else one pixel. Returns how many pixels that was. */
    private int matched(int at, int start, int difference) {
        int slot = (difference * 0x9e3779b1) >>> (32 - HASH_BITS);
        int earlier = seen[slot] - 1;
        seen[slot] = at + 1;
        check(difference);
        if (earlier >= 0 && (at - earlier) * 2L < Deflate.WINDOW && difference(earlier) == difference) {
            int rowsUp = earlier >= start ? 0 : (start - earlier - 1) / width + 1;
            int distance = (at - earlier) * channels + rowsUp;
            if (distance <= Deflate.WINDOW) {
                int most = Math.min(start + width - at, start + (1 - rowsUp) * width - earlier);
                int count = 1;
                for (int zeros = 0; count < most && zeros < 4; count++) {
                    int next = difference(at + count);
                    if (next != difference(earlier + count)) {
                        break;
                    }
                    zeros = next == 0 ? zeros + 1 : 0;
                    check(next);
                }
                stream.repeat(distance, count * channels, 0);
                return count;
            }
        }
        stream.literal(difference >> 16 & 0xff);
        stream.literal(difference >> 8 & 0xff);
        stream.literal(difference & 0xff);
        if (channels == 4) {
            stream.literal(difference >>> 24);
        }
        return 1;
    }

    /** A pixel less the one above it, each of the four bytes on its own. */
    private int difference(int at) {
        int pixel = pixels[at];
        int above = at < width ? 0 : pixels[at - width];
        return ((pixel | 0x80808080) - (above & 0x7f7f7f7f)) ^ ((pixel ^ ~above) & 0x80808080);
    }

    private void check(int difference) {
        sum += difference >> 16 & 0xff;
        sumOfSums += sum;
        sum += difference >> 8 & 0xff;
        sumOfSums += sum;
        sum += difference & 0xff;
        sumOfSums += sum;
        if (channels == 4) {
            sum += difference >>> 24;
            sumOfSums += sum;
        }
    }

    private byte[] file() {
        ByteBuffer deflated = stream.finish();
        int data = 2 + deflated.remaining() + 4;
        var file = ByteBuffer.allocate(SIGNATURE.length + 3 * 12 + 13 + data).put(SIGNATURE);
        chunk(
                file,
                "IHDR",
                13,
                () -> file.putInt(width).putInt(height).put(new byte[] {8, (byte) (channels == 3 ? 2 : 6), 0, 0, 0}));
        chunk(
                file,
                "IDAT",
                data,
                () -> file.putShort((short) 0x7801).put(deflated).putInt((int) (sumOfSums << 16 | sum)));
        chunk(file, "IEND", 0, () -> {});
        return file.array();
    }

    private static void chunk(ByteBuffer file, String type, int length, Runnable content) {
        int start = file.putInt(length).position();
        file.put(type.getBytes(StandardCharsets.US_ASCII));
        content.run();
        var crc = new CRC32();
        crc.update(file.slice(start, 4 + length));
        file.putInt((int) crc.getValue());
    }
}
