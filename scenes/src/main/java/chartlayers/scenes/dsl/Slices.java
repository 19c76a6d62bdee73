package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Xy;

/** One wedge of a pie or a donut. Each is a series, so it has its own name, colour and legend entry. */
final class Slices {
    private Slices() {}

    static void draw(Plot plot, Series series) {
        var polar = (Polar) plot.space;
        double total = plot.facet.shown().stream()
                .mapToDouble(each -> each.values().get(0))
                .sum();
        double value = series.values().get(0);
        if (value == 0) {
            return;
        }
        double start = 2 * Math.PI * plot.facet.bases(series)[0] / total;
        double end = start + 2 * Math.PI * value / total;
        double middle = (start + end) / 2;
        double hole = plot.facet.hole();
        Colour colour = plot.colour(series, 0);
        plot.mark(
                series,
                0,
                Kind.PIE_WEDGE,
                "slice",
                plot.sketch.filled(series, colour, polar.sector(start, end, hole * polar.radius, polar.radius)));
        Xy inside = polar.centre.towards(middle, polar.radius * (hole == 0 ? 0.68 : (1 + hole) / 2));
        Xy rim = polar.centre.towards(middle, polar.radius);
        Lettering on = plot.theme.labelOn(
                colour.over(plot.theme.background(), series.style().alpha()));
        plot.annotate(series, 0, rim, words -> on.sized(on.size() + 3).centred(words, inside));
        Lettering lettering = plot.theme.text(1);
        plot.name(series, polar.beyond(lettering.wrapped(series.name(), 160), lettering, rim, 14));
    }
}
