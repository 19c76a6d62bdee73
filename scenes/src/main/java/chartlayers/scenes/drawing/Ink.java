package chartlayers.scenes.drawing;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.raster.Memo;
import chartlayers.scenes.raster.Stencil;

/** An outline filled with one colour, at an opacity from 0 to 1. */
public record Ink(Outline outline, Colour colour, double alpha) {
    private static final Memo<Outline, Stencil> STENCILS =
            new Memo<>(outline -> Stencil.of(outline.shape()), (outline, stencil) -> stencil.bytes());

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
}
