package chartlayers.scenes.drawing;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.raster.Memo;
import chartlayers.scenes.raster.Stencil;

/** An outline filled with one colour, at an opacity from 0 to 1. */
public record Ink(Outline outline, Colour colour, double alpha) {
    private static final Memo<Outline, Stencil> STENCILS =
            new Memo<>(outline -> Stencil.of(outline.shape()), (outline, stencil) -> bytes(outline) + stencil.bytes());

    private static final int BYTES_PER_POINT = 40;

    /** Opaque ink. */
    public Ink(Outline outline, Colour colour) {
        this(outline, colour, 1);
    }

    Stencil stencil() {
        return STENCILS.get(outline);
    }

    int opacity() {
        return (int) Math.round(alpha * 255);
    }

    /** Roughly the memory that an outline takes, which for a long line is far more than its pixels do. */
    static int bytes(Outline outline) {
        if (outline instanceof Outline.Poly poly) {
            return BYTES_PER_POINT * poly.points().size();
        } else if (outline instanceof Outline.Stroked stroked) {
            return bytes(stroked.path());
        } else if (outline instanceof Outline.Group group) {
            return group.parts().stream().mapToInt(Ink::bytes).sum();
        }
        return 2 * BYTES_PER_POINT;
    }
}
