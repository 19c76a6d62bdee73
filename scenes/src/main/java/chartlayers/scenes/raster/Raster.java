package chartlayers.scenes.raster;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An image: rows of 8-bit ARGB pixels from the top, not premultiplied. */
public final class Raster {
    private final int width;
    private final int height;
    private final int[] pixels;

    /** Takes over the array, which nobody may change afterwards. */
    public Raster(int width, int height, int[] pixels) {
        if (width < 1 || height < 1 || pixels.length != (long) width * height) {
            throw new InputException("a " + width + "x" + height + " image cannot hold " + pixels.length + " pixels");
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** The pixels of an AWT image. */
    public static Raster of(BufferedImage image) {
        int width = image.getWidth();
        int height = image.getHeight();
        return new Raster(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The pixels themselves, not a copy: read them, never write them. */
    public int[] pixels() {
        return pixels;
    }

    /** The ARGB value at a column and row. */
    public int at(int x, int y) {
        return pixels[y * width + x];
    }

    /** A copy as an AWT image. */
    public BufferedImage toImage() {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }

    /** The bytes of a PNG file: RGB if the image is opaque, else RGBA. Equal images give equal bytes. */
    public byte[] png() {
        return Png.of(this);
    }

    /** Writes a PNG file, and any folders that it needs, and returns its path. */
    public Path save(String file) {
        if (!file.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new InputException(
                    "cannot write " + file + ": pictures are saved as PNG, so the name must end in .png");
        }
        try {
            Path path = Path.of(file);
            Files.createDirectories(path.toAbsolutePath().getParent());
            return Files.write(path, png());
        } catch (IOException e) {
            throw FileErrors.refused("write " + file, e);
        } catch (InvalidPathException e) {
            throw new InputException("cannot write " + file + ": " + e.getReason(), e);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Raster that && width == that.width && Arrays.equals(pixels, that.pixels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(pixels);
    }

    @Override
    public String toString() {
        return width + "x" + height + " image";
    }
}
