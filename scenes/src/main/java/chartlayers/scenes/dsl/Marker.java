package chartlayers.scenes.dsl;

import chartlayers.scenes.Slugs;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Xy;
import java.util.stream.IntStream;

/** The symbol of a point. */
public enum Marker {
    NONE,
    CIRCLE,
    SQUARE,
    DIAMOND,
    TRIANGLE;

    /** The symbol with about the area of a circle of some radius. */
    Outline at(Xy centre, double radius) {
        return switch (this) {
            case NONE, CIRCLE -> Outline.circle(centre, radius);
            case SQUARE -> Box.around(centre, 1.8 * radius, 1.8 * radius);
            case DIAMOND -> regular(centre, 1.25 * radius, 4);
            case TRIANGLE -> regular(centre, 1.4 * radius, 3);
        };
    }

    private static Outline regular(Xy centre, double radius, int sides) {
        return Outline.polygon(IntStream.range(0, sides)
                .mapToObj(corner -> centre.towards(2 * Math.PI * corner / sides, radius))
                .toList());
    }

    /** In words, such as {@code diamond}. */
    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
