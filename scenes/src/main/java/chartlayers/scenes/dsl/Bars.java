package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import java.util.ArrayList;
import java.util.List;

/** Bars, side by side or stacked. On polar coordinates they are a rose's wedges, and on projected ones blocks. */
final class Bars {
    private Bars() {}

    static void draw(Plot plot, Series series) {
        Kind kind = switch (plot.facet.coordinates()) {
            case CARTESIAN, HORIZONTAL -> Kind.BAR;
            case POLAR -> Kind.ROSE_WEDGE;
            case PROJECTED -> Kind.BAR_3D;
        };
        boolean stacked = plot.facet.stacks(series);
        double[] bases = plot.facet.bases(series);
        Space.Slot slot = plot.slot(series);
        Scale scale = plot.place.y();
        for (int i = 0; i < bases.length; i++) {
            double value = series.values().get(i);
            double from = scale.clamped(bases[i]);
            Space.Solid bar = plot.space.bar(i, slot, from, bases[i] + value);
            Colour colour = plot.colour(series, i);
            plot.mark(
                    series,
                    i,
                    kind,
                    kind == Kind.ROSE_WEDGE ? "wedge" : "bar",
                    inks(plot, series, colour, bar.faces()));
            Colour seen = colour.over(plot.theme.ground(), series.style().alpha());
            plot.annotate(
                    series,
                    i,
                    stacked ? bar.centre() : bar.tip(),
                    words -> stacked
                            ? plot.theme.labelOn(seen).centred(words, bar.centre())
                            : plot.space.beyond(words, plot.theme.text(-1), bar.tip(), value < 0 ? -7 : 7));
        }
    }

    private static List<Ink> inks(Plot plot, Series series, Colour colour, List<Outline> faces) {
        var inks = new ArrayList<>(plot.sketch.filled(series, colour, faces.get(0)));
        if (faces.size() > 1) {
            double alpha = series.style().alpha();
            inks.addAll(
                    1,
                    List.of(
                            new Ink(faces.get(1), Colour.BLACK, 0.26 * alpha),
                            new Ink(faces.get(2), Colour.WHITE, 0.28 * alpha)));
        }
        return inks;
    }
}
