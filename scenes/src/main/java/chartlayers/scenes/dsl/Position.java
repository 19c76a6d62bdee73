package chartlayers.scenes.dsl;

import chartlayers.scenes.Slugs;
import chartlayers.scenes.drawing.Box;
import java.util.List;

/** Where a legend goes: beside the plot area, or in one of its corners. */
public enum Position {
    RIGHT,
    LEFT,
    TOP,
    BOTTOM,
    UPPER_LEFT,
    UPPER_RIGHT,
    LOWER_LEFT,
    LOWER_RIGHT;

    /** The places inside the plot area. */
    public static final List<Position> CORNERS = List.of(UPPER_RIGHT, UPPER_LEFT, LOWER_RIGHT, LOWER_LEFT);

    /** A box of some size in this corner of an area. */
    Box corner(Box area, double width, double height) {
        Box inner = area.grown(-12);
        return Box.sized(
                this == UPPER_LEFT || this == LOWER_LEFT ? inner.left() : inner.right() - width,
                this == UPPER_LEFT || this == UPPER_RIGHT ? inner.top() : inner.bottom() - height,
                width,
                height);
    }

    /** In words, such as {@code upper left}. */
    @Override
    public String toString() {
        return Slugs.of(this).replace('-', ' ');
    }
}
