package chartlayers.analyses.images;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.opencv.core.CvException;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgcodecs.Imgcodecs;

/**
 * Reads PNG, JPEG and WebP, whatever the file is called, as upright 8-bit RGB with any transparency laid over white.
 */
public final class Images {
    /** A file whose header claims more pixels is refused before it is decoded. */
    public static final int MAX_PIXELS = 100_000_000;

    private static final int MAX_BYTES = 256 << 20;
    private static final int OPAQUE = 0xff000000;
    private static final int WHITE = 0xffffffff;

    /** An image, and what resizing it takes. */
    private static final int BYTES_PER_PIXEL = 8;
    /** Half the heap, in MiB. */
    private static final int ROOM =
            (int) Math.min(Integer.MAX_VALUE, (Runtime.getRuntime().maxMemory() / 2) >> 20);

    private static final Semaphore FREE = new Semaphore(ROOM);

    private Images() {}

    /** The image in a file. A missing, cut-off or unreadable one is an {@link InputException} that names it. */
    public static Raster read(Path file) {
        return naming(file, () -> decode(bytes(file)));
    }

    /**
     * Reads a file and uses its image. A thread waits while the images that others are using would leave it no room in
     * the heap, so {@code use} should not keep the image.
     */
    public static <T> T with(Path file, Function<Raster, T> use) {
        ImageFile encoded = naming(file, () -> ImageFile.inspect(bytes(file)));
        int mebibytes = (int) Math.min(ROOM, (encoded.width() * encoded.height() * BYTES_PER_PIXEL) >> 20);
        FREE.acquireUninterruptibly(mebibytes);
        try {
            return use.apply(naming(file, () -> decode(encoded)));
        } finally {
            FREE.release(mebibytes);
        }
    }

    /** The image in the bytes of a file. */
    public static Raster decode(byte[] bytes) {
        return decode(ImageFile.inspect(bytes));
    }

    private static Raster decode(ImageFile file) {
        OpenCv.load();
        Mat image = file.inks() == ImageFile.Inks.NONE ? decoded(file) : PrintJpeg.decode(file);
        try {
            if (image.empty()) {
                throw new InputException("the image is damaged");
            }
            file.orientation().makeUpright(image);
            return raster(image, file.clearGrey());
        } finally {
            image.release();
        }
    }

    /** An image with its transparency laid over white. */
    public static Raster opaque(Raster image) {
        if (isOpaque(image.pixels())) {
            return image;
        }
        return new Raster(
                image.width(),
                image.height(),
                Arrays.stream(image.pixels()).map(Images::overWhite).toArray());
    }

    /** The bytes of a JPEG file of an opaque image. */
    public static byte[] jpeg(Raster image) {
        var opaque = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
        opaque.getRaster().setDataElements(0, 0, image.width(), image.height(), image.pixels());
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(opaque, "jpeg", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static void checkSize(long width, long height) {
        if ((double) width * height > MAX_PIXELS) {
            throw new InputException(
                    "the image is " + width + "x" + height + ", over the limit of 100 megapixels; shrink it");
        }
    }

    private static <T> T naming(Path file, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InputException e) {
            throw new InputException(file + ": " + e.getMessage(), e);
        }
    }

    private static byte[] bytes(Path file) {
        try {
            if (Files.isDirectory(file)) {
                throw new InputException("it is a folder, not an image");
            } else if (Files.size(file) > MAX_BYTES) {
                throw new InputException("the file is over the limit of " + (MAX_BYTES >> 20) + " MiB");
            }
            return Files.readAllBytes(file);
        } catch (NoSuchFileException e) {
            throw new InputException("the file is missing", e);
        } catch (AccessDeniedException e) {
            throw new InputException("permission to read it is denied", e);
        } catch (IOException e) {
            throw new InputException("it cannot be read: " + e.getMessage(), e);
        }
    }

    private static Mat decoded(ImageFile file) {
        int length = file.encoded().limit();
        var encoded = new Mat(1, length, CvType.CV_8U);
        try {
            encoded.put(0, 0, file.encoded().array(), 0, length);
            return Imgcodecs.imdecode(encoded, Imgcodecs.IMREAD_UNCHANGED);
        } catch (CvException e) {
            throw new InputException("the image is damaged", e);
        } finally {
            encoded.release();
        }
    }

    private static Raster raster(Mat image, int clearGrey) {
        int[] pixels = MatPixels.of(image);
        if (clearGrey >= 0 && clearGrey <= 255) {
            int clear = OPAQUE | 0x010101 * clearGrey;
            Arrays.setAll(pixels, i -> pixels[i] == clear ? WHITE : pixels[i]);
        } else if (image.channels() == 4 && !isOpaque(pixels)) {
            Arrays.setAll(pixels, i -> overWhite(pixels[i]));
        }
        return new Raster(image.cols(), image.rows(), pixels);
    }

    private static boolean isOpaque(int[] pixels) {
        int common = OPAQUE;
        for (int pixel : pixels) {
            common &= pixel;
        }
        return common == OPAQUE;
    }

    private static int overWhite(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255) {
            return argb;
        }
        int laid = OPAQUE;
        for (int shift = 0; shift < 24; shift += 8) {
            laid |= ((((argb >> shift) & 0xff) * alpha + 255 * (255 - alpha) + 127) / 255) << shift;
        }
        return laid;
    }
}
