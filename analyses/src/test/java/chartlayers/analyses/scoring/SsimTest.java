package chartlayers.analyses.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import chartlayers.scenes.raster.Raster;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SsimTest {
    /** Sizes on both sides of the filter's cells and lanes, with differences dense and sparse. */
    @ParameterizedTest
    @CsvSource({"11,11,1", "12,150,3", "75,75,900", "2300,13,1", "300,140,4000", "4500,12,300"})
    void equalsTheDefinition(int width, int height, int rarity) {
        var random = new Random(width);
        int[] first = IntStream.range(0, width * height)
                .map(i -> i % width % 40 < 30 ? -1 : random.nextInt() | 0xff000000)
                .toArray();
        int[] second = IntStream.of(first)
                .map(pixel -> random.nextInt(rarity) == 0 ? pixel ^ random.nextInt(1 << 24) : pixel)
                .toArray();
        var one = new Raster(width, height, first);
        var other = new Raster(width, height, second);
        double sum = 0;
        for (int y = 5; y < height - 5; y++) {
            for (int x = 5; x < width - 5; x++) {
                sum += window(one, other, x, y, 0) + window(one, other, x, y, 8) + window(one, other, x, y, 16);
            }
        }
        assertThat(Ssim.of(one, other)).isCloseTo(sum / (3.0 * (width - 10) * (height - 10)), within(2e-6));
    }

    private static final double[] BELL = IntStream.rangeClosed(-5, 5)
            .mapToDouble(i -> Math.exp(-i * i / 4.5))
            .toArray();

    private static double window(Raster one, Raster other, int x, int y, int shift) {
        double[] sums = new double[5];
        for (int i = 0; i < 121; i++) {
            double weight = BELL[i % 11] * BELL[i / 11];
            int a = (one.at(x + i % 11 - 5, y + i / 11 - 5) >> shift) & 0xff;
            int b = (other.at(x + i % 11 - 5, y + i / 11 - 5) >> shift) & 0xff;
            sums[0] += weight;
            sums[1] += weight * a;
            sums[2] += weight * b;
            sums[3] += weight * (a * a + b * b);
            sums[4] += weight * a * b;
        }
        double a = sums[1] / sums[0];
        double b = sums[2] / sums[0];
        return (2 * a * b + 6.5025)
                * (2 * (sums[4] / sums[0] - a * b) + 58.5225)
                / ((a * a + b * b + 6.5025) * (sums[3] / sums[0] - a * a - b * b + 58.5225));
    }
}
