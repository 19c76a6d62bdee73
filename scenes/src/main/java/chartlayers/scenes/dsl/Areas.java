package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Xy;
import java.util.ArrayList;
import java.util.List;

/** The region under a series' values, edged along its top. On polar coordinates it is a radar polygon. */
final class Areas {
    private Areas() {}

    static void draw(Plot plot, Series series) {
        boolean radar = plot.facet.coordinates() == Coordinates.POLAR;
        double[] bases = plot.facet.bases(series);
        List<Xy> top = Lines.points(plot, series, bases);
        Scale scale = plot.place.y();
        var around = new ArrayList<>(top);
        // A radar's outline goes once round its values and back round its bases, which leaves a hole if it is stacked.
        for (int i = radar ? bases.length : bases.length - 1; i >= 0; i--) {
            if (i == bases.length) {
                around.add(top.get(0));
            }
            int at = i % bases.length;
            around.add(plot.space.at(plot.facet.position(series, at), scale.clamped(bases[at])));
        }
        Style style = series.style();
        Colour colour = plot.sketch.colour(series);
        Colour edge = plot.sketch.edge(series, colour);
        var inks = new ArrayList<>(List.of(new Ink(Outline.polygon(around), colour, style.alpha())));
        if (style.width() > 0) {
            inks.add(new Ink(new Outline.Poly(top, radar).stroked(style.width(), style.dash()), edge));
        }
        if (style.marker() != Marker.NONE) {
            inks.add(new Ink(Lines.markers(style, top), edge));
        }
        plot.mark(series, Datum.ALL, radar ? Kind.RADAR_POLYGON : Kind.AREA, radar ? "polygon" : "area", inks);
        Lines.annotate(plot, series, top);
    }
}
