package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Dash;
import org.jspecify.annotations.Nullable;

/**
 * How a series looks.
 *
 * @param colour null for its turn in the theme's palette
 * @param width of its line, or of the edge around its shapes, in pixels
 * @param size the radius of its markers, in pixels
 * @param edge the colour of the edge around its shapes; null for a shade of their own
 */
public record Style(
        @Nullable Colour colour,
        double alpha,
        double width,
        Dash dash,
        Marker marker,
        double size,
        @Nullable Colour edge) {
    static Style of(Mark mark) {
        return switch (mark) {
            case BARS, CELLS -> of(1, 0, Marker.NONE);
            case LINE -> of(1, 3, Marker.NONE);
            case AREA -> of(0.75, 2.5, Marker.NONE);
            case POINTS -> of(0.9, 0, Marker.CIRCLE);
            case BUBBLES -> of(0.85, 1.5, Marker.CIRCLE);
            case BINS -> of(0.8, 1, Marker.NONE);
            case BOXES, SLICE -> of(1, 2, Marker.NONE);
        };
    }

    private static Style of(double alpha, double width, Marker marker) {
        return new Style(null, alpha, width, Dash.SOLID, marker, 5, null);
    }
}
