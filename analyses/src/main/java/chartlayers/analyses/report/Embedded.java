package chartlayers.analyses.report;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.images.Resampling;
import chartlayers.scenes.raster.Raster;
import com.pngencoder.PngEncoder;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Images as data URIs, kept small enough that a page of hundreds can be mailed. */
final class Embedded {
    private static final int COMPRESSION = 6;
    private static final int PHOTO_WIDTH = 512;
    private static final int PALETTE = 256;

    /** Part of a picture, and the pixels of the whole that it covers. Patches are laid over one another. */
    record Patch(String src, int left, int top, int width, int height) {}

    private Embedded() {}

    /** A plot in its 256 commonest colours, which the eye cannot tell from the original at a third of the size. */
    static String plot(Raster image) {
        int[] pixels = image.pixels();
        var counts = new HashMap<Integer, Integer>();
        for (int start = 0; start < pixels.length; start = endOfRun(pixels, start)) {
            counts.merge(pixels[start], 1, Integer::sum);
        }
        int[] palette = counts.keySet().stream()
                .sorted(Comparator.comparing(counts::get).reversed())
                .limit(PALETTE)
                .mapToInt(colour -> colour)
                .toArray();
        var indexed = new BufferedImage(
                image.width(),
                image.height(),
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(Byte.SIZE, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE));
        byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
        var nearest = new HashMap<Integer, Byte>();
        for (int start = 0, end; start < pixels.length; start = end) {
            end = endOfRun(pixels, start);
            Arrays.fill(
                    indices, start, end, nearest.computeIfAbsent(pixels[start], colour -> nearest(colour, palette)));
        }
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(indexed, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return uri("png", bytes.toByteArray());
    }

    /** The first pixel after this one that has another colour. */
    private static int endOfRun(int[] pixels, int start) {
        int same = Arrays.mismatch(pixels, start, pixels.length - 1, pixels, start + 1, pixels.length);
        return same < 0 ? pixels.length : start + same + 1;
    }

    private static byte nearest(int colour, int[] palette) {
        int best = 0;
        for (int i = 1; i < palette.length; i++) {
            best = distance(colour, palette[i]) < distance(colour, palette[best]) ? i : best;
        }
        return (byte) best;
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            sum += Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff));
        }
        return sum;
    }

    private static String png(Raster image) {
        return uri(
                "png",
                new PngEncoder()
                        .withBufferedImage(image.toImage())
                        .withCompressionLevel(COMPRESSION)
                        .withTryIndexedEncoding(true)
                        .withMultiThreadedCompressionEnabled(false)
                        .toBytes());
    }

    /** A sheet of a chart, as it is stored. */
    static Patch sheet(Path file, Raster chart) throws IOException {
        return new Patch(uri("png", Files.readAllBytes(file)), 0, 0, chart.width(), chart.height());
    }

    /** The pixels in which an image differs from one that is embedded already. Twins and references differ in few. */
    static Patch changes(Raster base, Raster image) {
        boolean aligned = base.width() == image.width() && base.height() == image.height();
        IntPredicate kept = pixel -> !aligned || base.pixels()[pixel] != image.pixels()[pixel];
        int width = image.width();
        var box = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < image.height(); y++) {
            int row = y * width;
            if (aligned && Arrays.equals(base.pixels(), row, row + width, image.pixels(), row, row + width)) {
                continue;
            }
            for (int x = 0; x < width; x++) {
                if (kept.test(row + x)) {
                    box.add(x, y);
                }
            }
        }
        box.setSize(Math.max(0, box.width) + 1, Math.max(0, box.height) + 1);
        var pixels = new int[box.width * box.height];
        for (int i = 0; i < pixels.length; i++) {
            int source = (box.y + i / box.width) * width + box.x + i % box.width;
            pixels[i] = kept.test(source) ? image.pixels()[source] : 0;
        }
        return new Patch(png(new Raster(box.width, box.height, pixels)), box.x, box.y, box.width, box.height);
    }

    /** A smaller, lossy copy, for what an editor made: its noise would not compress. */
    static Patch photo(Raster image) {
        int width = Math.min(PHOTO_WIDTH, image.width());
        int height = Math.max(1, image.height() * width / image.width());
        byte[] small = Images.jpeg(Resampling.LANCZOS.resize(image, width, height));
        return new Patch(uri("jpeg", small), 0, 0, image.width(), image.height());
    }

    private static String uri(String format, byte[] bytes) {
        return "data:image/" + format + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }
}
