package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.List;

/** A coordinate system fitted to a plot area. Marks draw through it, so each works on every system that suits it. */
sealed interface Space permits Cartesian, Polar, Projected {
    /** One of several places side by side in a category. */
    record Slot(int index, int of) {
        /** Its near side (0) or its far one (1) on the x axis, when the slots fill a share of the category. */
        double side(int category, double share, int which) {
            return category + share * ((double) (index + which) / of - 0.5);
        }
    }

    /**
     * A bar's geometry.
     *
     * @param faces its front, and in 3D its side and top too
     * @param tip the middle of its far end
     */
    record Solid(List<Outline> faces, Xy centre, Xy tip) {}

    /** The place of a point in data units. */
    Xy at(double x, double y);

    /** The bar in a category's slot from one y value to another. */
    Solid bar(int category, Slot slot, double from, double to);

    /** Words just past a place in the direction of rising y, or of falling y if the gap is negative. */
    Text beyond(String words, Lettering lettering, Xy place, double gap);

    /** Draws the axes, the grid and their labels. */
    void guides(Plot plot);
}
