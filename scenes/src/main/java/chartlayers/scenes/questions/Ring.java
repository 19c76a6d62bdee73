package chartlayers.scenes.questions;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.raster.Support;

/**
 * An oval that points an element out. It belongs to no layer.
 *
 * @param box what it encloses; its stroke lies outside
 */
public record Ring(Box box, Colour colour) {
    private static final double STROKE = 3;
    private static final double HALO = 1;

    /** The pixels that a ring takes up beyond its box. */
    static final double THICKNESS = STROKE + 2 * HALO;

    Drawing on(Drawing drawing) {
        var oval = new Outline.Oval(box.grown(THICKNESS / 2));
        return drawing.overlaid(
                new Ink(oval.stroked(THICKNESS), drawing.background()), new Ink(oval.stroked(STROKE), colour));
    }

    /** Such as {@code the magenta ring}. */
    String phrase() {
        return "the " + colour.name() + " ring";
    }

    /** The pixels of the oval that fits a box. */
    static Support oval(Box box) {
        Xy centre = box.centre();
        return box.pixels().where((x, y) -> {
            double across = 2 * (x + 0.5 - centre.x()) / box.width();
            double down = 2 * (y + 0.5 - centre.y()) / box.height();
            return across * across + down * down <= 1;
        });
    }
}
