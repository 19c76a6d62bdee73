package chartlayers.scenes.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.InputException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RasterTest {
    private static Raster patchy(long seed, int width, int height, boolean opaque) {
        var random = new SplittableRandom(seed);
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int fresh = random.nextInt(4) == 0 ? 0 : random.nextInt();
            pixels[i] = i >= width && random.nextInt(5) > 0 ? pixels[i - width] : fresh | (opaque ? 0xff000000 : 0);
        }
        return new Raster(width, height, pixels);
    }

    @Property(seed = "1", tries = 60)
    void aPngHoldsEveryPixel(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 300) int width,
            @ForAll @IntRange(min = 1, max = 70) int height,
            @ForAll boolean opaque)
            throws IOException {
        Raster raster = patchy(seed, width, height, opaque);
        byte[] png = raster.png();
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(Raster.of(read)).isEqualTo(raster);
        int channels = Arrays.stream(raster.pixels()).allMatch(pixel -> pixel >>> 24 == 255) ? 3 : 4;
        assertThat(read.getColorModel().getNumComponents()).isEqualTo(channels);
        // ImageIO stops before the stream's end, so it would not notice a wrong checksum.
        try (var stream = new InflaterInputStream(new ByteArrayInputStream(png, 41, png.length - 41))) {
            assertThat(stream.readAllBytes()).hasSize(height * (1 + width * channels));
        }
    }

    @Test
    void oneTranslucentPixelAtTheEndIsKept() throws IOException {
        int[] pixels = new int[40 * 40];
        Arrays.fill(pixels, 0xff123456);
        pixels[pixels.length - 1] = 0x80123456;
        var raster = new Raster(40, 40, pixels);
        assertThat(Raster.of(ImageIO.read(new ByteArrayInputStream(raster.png()))))
                .isEqualTo(raster);
    }

    @Test
    void theBytesDoNotDependOnWhatWasWrittenBefore() {
        Raster raster = patchy(1, 200, 100, true);
        int[] edited = raster.pixels().clone();
        edited[10_000] ^= 0xff;
        new Raster(200, 100, edited).png();
        assertThat(raster.png())
                .isEqualTo(CompletableFuture.supplyAsync(raster::png, task -> new Thread(task).start())
                        .join());
    }

    @Test
    void savingMakesFoldersAndRefusesOtherFormats(@TempDir Path folder) {
        Raster raster = patchy(1, 4, 4, true);
        assertThat(raster.save(folder.resolve("new/a.PNG").toString())).hasBinaryContent(raster.png());
        assertThatThrownBy(() -> raster.save(folder.resolve("a.svg").toString()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(".png");
    }

    @Property(seed = "2", tries = 40)
    void supportsCombineAsSetsDo(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Supplier<Support> any = () -> {
            int left = random.nextInt(140);
            int top = random.nextInt(10);
            return Support.rectangle(left, top, left + random.nextInt(140), top + random.nextInt(12))
                    .where((x, y) -> random.nextInt(12) > 0);
        };
        Support a = any.get();
        Support b = any.get();
        Support page = Support.rectangle(0, 0, 300, 30);
        assertThat(members(a.and(b))).isEqualTo(members(page.where((x, y) -> a.contains(x, y) && b.contains(x, y))));
        assertThat(members(a.or(b))).isEqualTo(members(page.where((x, y) -> a.contains(x, y) || b.contains(x, y))));
        assertThat(members(a.minus(b))).isEqualTo(members(page.where((x, y) -> a.contains(x, y) && !b.contains(x, y))));
        assertThat(members(a.eroded()))
                .isEqualTo(members(page.where((x, y) ->
                        IntStream.range(0, 9).allMatch(k -> a.contains(x + k % 3 - 1, y + k / 3 - 1)))));
        assertThat(a.shared(b)).isEqualTo(members(a.and(b)).size());
    }

    private static List<Integer> members(Support support) {
        var members = new ArrayList<Integer>();
        support.forEach((x, y) -> members.add(1000 * y + x));
        return members;
    }
}
