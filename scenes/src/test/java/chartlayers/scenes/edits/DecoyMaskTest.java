package chartlayers.scenes.edits;

import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.edits.DecoyMask.Outcome;
import chartlayers.scenes.raster.Raster;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class DecoyMaskTest {
    private static final int RED = 0xffd93636;
    private static final int BLUE = 0xff2f6fd0;
    private static final int GREEN = 0xff3a9e4b;
    private static final Raster BLANK = painted(new Raster(40, 40, new int[1600]), 0, 0, 40, 40, -1);

    @Test
    void theMaskIsErodedUnlessThatLeavesTooLittle() {
        assertThat(DecoyMask.of(BLANK, painted(BLANK, 5, 5, 6, 6, RED))
                        .orElseThrow()
                        .pixels()
                        .size())
                .isEqualTo(16);
        assertThat(DecoyMask.of(BLANK, painted(BLANK, 5, 5, 5, 6, RED))
                        .orElseThrow()
                        .pixels()
                        .size())
                .isEqualTo(30);
    }

    @Test
    void aSmallOrFaintDifferenceMakesNoDecoy() {
        assertThat(DecoyMask.of(BLANK, painted(BLANK, 5, 5, 5, 3, RED))).isEmpty();
        assertThat(DecoyMask.of(BLANK, painted(BLANK, 5, 5, 20, 20, 0xfff0f0f0)))
                .isEmpty();
    }

    @Test
    void aPixelIsActiveFromAMeanDifferenceOfThree() {
        assertThat(DecoyMask.active(BLANK, painted(BLANK, 0, 0, 2, 1, 0xfffffff6))
                        .size())
                .isEqualTo(2);
        assertThat(DecoyMask.active(BLANK, painted(BLANK, 0, 0, 2, 1, 0xfffffff7))
                        .isEmpty())
                .isTrue();
    }

    @Test
    void tellsWhyARecolouringOfTheRearSquareFailed() {
        Raster input = painted(painted(BLANK, 0, 0, 20, 20, GREEN), 10, 10, 20, 20, BLUE);
        Raster reference = painted(painted(BLANK, 0, 0, 20, 20, RED), 10, 10, 20, 20, BLUE);
        Raster onTop = painted(input, 0, 0, 20, 20, RED);
        var mask = DecoyMask.of(reference, onTop).orElseThrow();
        assertThat(mask.judge(input, reference)).isEqualTo(Outcome.KEPT);
        assertThat(mask.judge(input, onTop)).isEqualTo(Outcome.BROKEN);
        assertThat(mask.judge(input, painted(reference, 10, 10, 10, 10, -1))).isEqualTo(Outcome.NEITHER);
        assertThat(mask.judge(input, input)).isEqualTo(Outcome.NOT_MADE);
    }

    private static Raster painted(Raster image, int left, int top, int width, int height, int colour) {
        int[] pixels = image.pixels().clone();
        for (int y = top; y < top + height; y++) {
            Arrays.fill(pixels, y * image.width() + left, y * image.width() + left + width, colour);
        }
        return new Raster(image.width(), image.height(), pixels);
    }
}
