package chartlayers.scenes.raster;

import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * A few rows of a picture as PNG's Up filter has them: each pixel less the one above. In a chart that is zero almost
 * everywhere, so only the other pixels are held. Recolouring a bar changes only the bands at its two ends.
 *
 * @param changes pairs of a byte offset and the ARGB difference there
 */
record Band(int rows, int stride, int channels, IntBuffer changes) {
    private static final byte UP_FILTER = 2;

    /** Some rows of a raster; the scratch array must have room for two numbers a pixel. */
    static Band of(Raster raster, int top, int rows, int channels, int[] scratch) {
        int[] pixels = raster.pixels();
        int width = raster.width();
        int stride = 1 + width * channels;
        int count = 0;
        for (int row = 0; row < rows; row++) {
            int start = (top + row) * width;
            int end = start + width;
            for (int at = start; at < end; at++) {
                if (start > 0 && pixels[at] == pixels[at - width]) {
                    int same = Arrays.mismatch(pixels, at, end, pixels, at - width, end - width);
                    if (same < 0) {
                        break;
                    }
                    at += same;
                }
                int difference =
                        difference(pixels[at], start > 0 ? pixels[at - width] : channels == 3 ? 0xff000000 : 0);
                scratch[count] = row * stride + 1 + (at - start) * channels;
                scratch[count + 1] = difference;
                count += difference == 0 ? 0 : 2;
            }
        }
        return new Band(rows, stride, channels, IntBuffer.wrap(Arrays.copyOf(scratch, count)));
    }

    int length() {
        return rows * stride;
    }

    /** Whether it has a change in alpha and no channel to hold it. */
    boolean losesAlpha() {
        for (int i = 1; channels == 3 && i < changes.limit(); i += 2) {
            if (changes.get(i) >>> 24 != 0) {
                return true;
            }
        }
        return false;
    }

    /** Writes the filtered rows to the start of an array. */
    byte[] into(byte[] bytes) {
        Arrays.fill(bytes, 0, length(), (byte) 0);
        for (int row = 0; row < rows; row++) {
            bytes[row * stride] = UP_FILTER;
        }
        for (int i = 0; i < changes.limit(); i += 2) {
            int at = changes.get(i);
            int difference = changes.get(i + 1);
            bytes[at] = (byte) (difference >> 16);
            bytes[at + 1] = (byte) (difference >> 8);
            bytes[at + 2] = (byte) difference;
            if (channels == 4) {
                bytes[at + 3] = (byte) (difference >> 24);
            }
        }
        return bytes;
    }

    /** Subtracts each of the four bytes on its own. */
    private static int difference(int pixel, int above) {
        return ((pixel | 0x80808080) - (above & 0x7f7f7f7f)) ^ ((pixel ^ ~above) & 0x80808080);
    }
}
