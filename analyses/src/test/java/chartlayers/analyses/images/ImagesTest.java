package chartlayers.analyses.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.MatOfByte;
import org.opencv.imgcodecs.Imgcodecs;

class ImagesTest {
    private static final String[] FORMATS = {"png", "jpeg", "webp"};

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "webp"})
    void aFileThatIsCutOffAnywhereIsRefused(String format) throws IOException {
        byte[] whole = encoded(format);
        assertThat(Images.decode(whole).width()).isEqualTo(12);
        for (int length = 0; length < whole.length; length += 1 + length % 7) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> Images.decode(cut))
                    .as("%d of %d bytes", length, whole.length)
                    .isInstanceOf(InputException.class);
        }
    }

    @Test
    void aHeaderOverTheLimitIsRefusedBeforeDecoding() throws IOException {
        byte[] png = ByteBuffer.wrap(encoded("png"))
                .putInt(16, 10_001)
                .putInt(20, 10_000)
                .array();
        assertThatThrownBy(() -> Images.decode(png))
                .hasMessageContaining("10001x10000, over the limit of 100 megapixels");
        byte[] jpeg = {-1, (byte) 0xd8, -1, (byte) 0xc0, 0, 8, 8, -1, 0, -1, 0, 3, -1, (byte) 0xd9};
        assertThatThrownBy(() -> Images.decode(jpeg)).hasMessageContaining("65280x65280");
    }

    @Test
    void aFlippedBitInAPngIsNoticed() throws IOException {
        byte[] png = encoded("png");
        png[png.length / 2] ^= 1;
        assertThatThrownBy(() -> Images.decode(png)).hasMessageContaining("damaged");
    }

    @Test
    void transparencyLiesOverWhite() {
        var clear = new Raster(3, 1, new int[] {0x00123456, 0x80000000, 0xff123456});
        assertThat(Images.decode(clear.png()).pixels()).containsExactly(0xffffffff, 0xff7f7f7f, 0xff123456);
        assertThat(Images.opaque(clear)).isEqualTo(Images.decode(clear.png()));
    }

    @Property(tries = 300, seed = "5")
    void aDamagedFileIsInspectedOrRefused(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        byte[] bytes = encoded(FORMATS[random.nextInt(FORMATS.length)]);
        for (int i = 0; i < 4; i++) {
            bytes[random.nextInt(Math.min(200, bytes.length))] = (byte) (random.nextBoolean() ? -1 : random.nextInt());
        }
        Throwable thrown = catchThrowable(() -> ImageFile.inspect(bytes));
        assertThat(thrown == null || thrown instanceof InputException)
                .as("%s", thrown)
                .isTrue();
    }

    @Test
    void resizesToPillowsPixels() {
        int[] pixels = new int[37 * 29];
        Arrays.setAll(pixels, i -> 0xff000000 | (int) ((i * 2654435761L) >> 8));
        var image = new Raster(37, 29, pixels);
        // Arrays.hashCode of the pixels that Pillow 13.0 gives. The third is resized vertically first.
        assertThat(Resampling.LANCZOS.resize(image, 20, 50).hashCode()).isEqualTo(0x89285b55);
        assertThat(Resampling.BICUBIC.resize(image, 11, 23).hashCode()).isEqualTo(0xd38df7a4);
        assertThat(Resampling.LANCZOS.resize(image, 45, 9).hashCode()).isEqualTo(0x3d19e5c7);
    }

    private static byte[] encoded(String format) throws IOException {
        var image = new BufferedImage(12, 9, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 12, 9, new Random(1).ints(12 * 9).toArray(), 0, 12);
        var file = new ByteArrayOutputStream();
        if (ImageIO.write(image, format, file)) {
            return file.toByteArray();
        }
        OpenCv.load();
        var webp = new MatOfByte();
        Imgcodecs.imencode(".webp", Imgcodecs.imdecode(new MatOfByte(encoded("png")), Imgcodecs.IMREAD_COLOR), webp);
        return webp.toArray();
    }
}
