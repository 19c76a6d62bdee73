package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Xy;
import java.util.List;

/** A circle for each value, whose area shows its size. */
final class Bubbles {
    private Bubbles() {}

    static void draw(Plot plot, Series series) {
        List<Xy> centres = Lines.points(plot, series, new double[series.count()]);
        for (int i = 0; i < centres.size(); i++) {
            Xy centre = centres.get(i);
            double radius = radius(
                    plot.sketch.scene.key(),
                    plot.sketch.layout.keyScale(),
                    series.sizes().get(i));
            Colour colour = plot.colour(series, i);
            plot.mark(
                    series,
                    i,
                    Kind.BUBBLE,
                    "bubble",
                    plot.sketch.filled(series, colour, Outline.circle(centre, radius)));
            plot.annotate(series, i, centre.plus(0, -radius), words -> {
                Lettering inside = plot.theme.labelOn(
                        colour.over(plot.theme.ground(), series.style().alpha()));
                return inside.width(words) + inside.size() <= 2 * radius
                        ? inside.centred(words, centre)
                        : plot.space.beyond(words, plot.theme.text(-1), centre, radius + 7);
            });
        }
    }

    static double radius(Key key, Scale sizes, double size) {
        return key.radius() * Math.sqrt(size / sizes.max());
    }
}
