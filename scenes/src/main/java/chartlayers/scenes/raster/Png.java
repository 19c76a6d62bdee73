package chartlayers.scenes.raster;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes PNG files in bands that zlib compresses one at a time. An edit, a twin or a sheet shares most of its bands
 * with the pictures before it, and those are not compressed again. With one zlib, a file's bytes depend on its pixels alone.
 */
final class Png {
    private static final int ROWS = 16;
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

    /** Deflate with a 32 KiB window and no dictionary (RFC 1950). */
    private static final byte[] ZLIB_HEADER = {0x78, 0x01};

    /** The final bit, fixed codes and at once the end-of-block code (RFC 1951). */
    private static final byte[] EMPTY_LAST_BLOCK = {0x03, 0x00};

    private static final ThreadLocal<Deflater> DEFLATER =
            ThreadLocal.withInitial(() -> new Deflater(Deflater.BEST_SPEED, true));
    private static final Memo<Band, byte[]> DEFLATED =
            new Memo<>(Png::deflated, (band, bytes) -> 4 * band.changes().limit() + bytes.length);

    private Png() {}

    /** RGB if the picture is opaque, and RGBA otherwise. */
    static byte[] of(Raster raster) {
        return of(raster, 3);
    }

    private static byte[] of(Raster raster, int channels) {
        int[] scratch = new int[2 * ROWS * raster.width()];
        byte[] filtered = new byte[ROWS * (1 + channels * raster.width())];
        var checksum = new Adler32();
        var data = new ArrayList<byte[]>(List.of(ZLIB_HEADER));
        for (int top = 0; top < raster.height(); top += ROWS) {
            Band band = Band.of(raster, top, Math.min(ROWS, raster.height() - top), channels, scratch);
            if (band.losesAlpha()) {
                return of(raster, 4);
            }
            checksum.update(band.into(filtered), 0, band.length());
            data.add(DEFLATED.get(band));
        }
        data.add(EMPTY_LAST_BLOCK);
        data.add(ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
        byte[] header = ByteBuffer.allocate(13)
                .putInt(raster.width())
                .putInt(raster.height())
                .put((byte) 8)
                .put((byte) (channels == 3 ? 2 : 6))
                .array();
        var file = ByteBuffer.allocate(SIGNATURE.length + 3 * 12 + header.length + length(data));
        file.put(SIGNATURE);
        chunk(file, "IHDR", List.of(header));
        chunk(file, "IDAT", data);
        chunk(file, "IEND", List.of());
        return file.array();
    }

    /** A flush ends the band on a whole byte and a reset cuts it off from others, so bands can follow in any order. */
    private static byte[] deflated(Band band) {
        Deflater deflater = DEFLATER.get();
        deflater.reset();
        deflater.setInput(band.into(new byte[band.length()]));
        var out = new ByteArrayOutputStream();
        byte[] buffer = new byte[4096];
        for (int count = buffer.length; count == buffer.length; ) {
            count = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
            out.write(buffer, 0, count);
        }
        return out.toByteArray();
    }

    private static void chunk(ByteBuffer file, String type, List<byte[]> content) {
        int start = file.putInt(length(content)).position();
        file.put(type.getBytes(StandardCharsets.US_ASCII));
        content.forEach(file::put);
        var crc = new CRC32();
        crc.update(file.slice(start, file.position() - start));
        file.putInt((int) crc.getValue());
    }

    private static int length(List<byte[]> parts) {
        return parts.stream().mapToInt(part -> part.length).sum();
    }
}
