package chartlayers.scenes.colour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import chartlayers.scenes.Json;
import org.junit.jupiter.api.Test;

class ColourTest {
    @Test
    void primariesHaveTheirPublishedLabValues() {
        assertThat(Lab.of(0xff0000).distance(new Lab(53.2408f, 80.0925f, 67.2032f)))
                .isLessThan(1e-3f);
        assertThat(Lab.of(0x00ff00).distance(new Lab(87.7347f, -86.1827f, 83.1793f)))
                .isLessThan(1e-3f);
        assertThat(Lab.of(0x0000ff).distance(new Lab(32.2970f, 79.1875f, -107.8602f)))
                .isLessThan(1e-3f);
    }

    @Test
    void everyGreyHasTheLightnessOfTheExactFormula() {
        for (int level = 0; level < 256; level++) {
            double v = level / 255.0;
            double y = v > 0.04045 ? Math.pow((v + 0.055) / 1.055, 2.4) : v / 12.92;
            double lightness = y > 216.0 / 24389 ? 116 * Math.cbrt(y) - 16 : y * 24389 / 27;
            assertThat((double) Lab.of(level * 0x010101).l()).isCloseTo(lightness, within(3e-5));
        }
    }

    /** The exact distance is 1.000006. NumPy's AVX-512 cube root makes it 0.999985, within a tolerance of 1. */
    @Test
    void aDistanceJustOverAWholeNumberStaysOverIt() {
        assertThat((double) Lab.distance(0x816808, 0x826a09)).isCloseTo(1.000006, within(1e-6));
    }

    @Test
    void blackOnWhiteHasTheGreatestContrast() {
        assertThat(Colour.BLACK.contrast(Colour.WHITE)).isCloseTo(21, within(1e-3));
    }

    @Test
    void namedColoursAreToldApart() {
        for (var one : NamedColour.ALL) {
            assertThat(NamedColour.ALL)
                    .filteredOn(other -> one.colour().distance(other.colour()) < 20)
                    .containsExactly(one);
        }
    }

    @Test
    void filesHoldTheHexCode() throws Exception {
        assertThat(Json.line(new Colour(0x0a0b0c))).isEqualTo("\"#0a0b0c\"");
        assertThat(Json.MAPPER.readValue("\"#0A0B0C\"", Colour.class)).isEqualTo(new Colour(0x0a0b0c));
        assertThatThrownBy(() -> Colour.of("bleu")).hasMessageContaining("blue");
    }
}
