package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Kind;

/** One row of a heatmap, coloured by the theme's ramp. */
final class Cells {
    /** Cells at least this many pixels a side are set apart by a thin gap. */
    private static final double ROOMY = 24;

    private Cells() {}

    static void draw(Plot plot, Series series) {
        int row = plot.slot(series).index();
        Box area = plot.place.area();
        boolean roomy = Math.min(
                        area.width() / series.count(),
                        area.height() / plot.facet.series().size())
                >= ROOMY;
        for (int i = 0; i < series.count(); i++) {
            Box cell = Cartesian.box(plot.space, i - 0.5, row - 0.5, i + 0.5, row + 0.5)
                    .grown(roomy ? -1 : 0);
            Colour colour = Colour.along(
                    plot.theme.ramp(),
                    plot.sketch.layout.keyScale().share(series.values().get(i)));
            plot.mark(series, i, Kind.CELL, "cell", plot.sketch.filled(series, colour, cell));
            plot.annotate(
                    series,
                    i,
                    cell.centre(),
                    words -> plot.theme
                            .labelOn(colour.over(
                                    plot.theme.background(), series.style().alpha()))
                            .sized(plot.theme.size())
                            .centred(words, cell.centre()));
        }
    }
}
