package chartlayers.scenes.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.raster.Stencil;
import chartlayers.scenes.raster.Support;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InkTest {
    /** Megabytes of points on a few pixels. */
    private static Element longLine(int row) {
        var points = IntStream.range(0, 60_000)
                .mapToObj(i -> new Xy(i / 1000.0, row))
                .toList();
        return Element.of("line", Kind.LINE, "", new Ink(Outline.through(points).stroked(2), Colour.BLACK));
    }

    @Test
    void longLinesAreRememberedOnlyBriefly() {
        Element first = longLine(1);
        Stencil stencil = first.inks().get(0).stencil();
        Support support = first.support();
        assertThat(first.inks().get(0).stencil()).isSameAs(stencil);
        assertThat(first.support()).isSameAs(support);

        IntStream.range(2, 5).forEach(row -> longLine(row).support());
        assertThat(first.inks().get(0).stencil()).isNotSameAs(stencil);
        assertThat(first.support()).isNotSameAs(support);
    }
}
