package chartlayers.analyses.images;

import chartlayers.analyses.images.ImageFile.Inks;
import chartlayers.scenes.InputException;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/** A JPEG of four inks. OpenCV turns those into RGB a level away from Pillow, and will not hand over the inks. */
final class PrintJpeg {
    /** The weights of Cb and Cr in the yellow, magenta and cyan ink. */
    private static final double[][] CHROMA = {{1.772, 0}, {-0.34414, -0.71414}, {0, 1.402}};

    private PrintJpeg() {}

    /** As OpenCV gives other images: 8-bit BGR. */
    static Mat decode(ImageFile file) {
        Raster levels = levels(file.encoded().array());
        var image = new Mat(levels.getHeight(), levels.getWidth(), CvType.CV_8UC3);
        byte[] row = new byte[3 * levels.getWidth()];
        int[] stored = new int[4];
        for (int y = 0; y < levels.getHeight(); y++) {
            for (int x = 0; x < levels.getWidth(); x++) {
                levels.getPixel(x, y, stored);
                for (int channel = 0; channel < 3; channel++) {
                    int ink = ink(stored, channel, file.inks());
                    row[3 * x + channel] = (byte) (stored[3] - (ink * stored[3] + 127) / 255);
                }
            }
            image.put(y, 0, row);
        }
        return image;
    }

    /** CMYK is stored as how little there is of each ink. */
    private static int ink(int[] stored, int channel, Inks inks) {
        if (inks == Inks.CMYK) {
            return 255 - stored[2 - channel];
        }
        double chroma = CHROMA[channel][0] * (stored[1] - 128) + CHROMA[channel][1] * (stored[2] - 128);
        return Math.max(0, Math.min(255, stored[0] + (int) Math.round(chroma)));
    }

    private static Raster levels(byte[] bytes) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in);
            return reader.readRaster(0, null);
        } catch (IOException e) {
            throw new InputException("the image is damaged", e);
        } finally {
            reader.dispose();
        }
    }
}
