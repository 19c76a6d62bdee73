package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.List;

/** Straight axes: x across and y up, or on their side. A heatmap's rows run down. */
final class Cartesian implements Space {
    private final Placement place;
    private final Box area;
    private final boolean horizontal;
    private final boolean rows;
    private final double barWidth;

    Cartesian(Facet facet, Placement place, Theme theme) {
        this.place = place;
        this.area = place.area();
        this.horizontal = facet.coordinates() == Coordinates.HORIZONTAL;
        this.rows = facet.has(Mark.CELLS);
        // Slimmer bars let a line that runs behind them show in between.
        this.barWidth = theme.barWidth() * (facet.has(Mark.LINE) ? 0.75 : 1);
    }

    @Override
    public Xy at(double x, double y) {
        double along = place.x().share(x);
        double up = place.y().share(y);
        return horizontal
                ? new Xy(area.left() + up * area.width(), area.top() + along * area.height())
                : new Xy(area.left() + along * area.width(), area.top() + (rows ? up : 1 - up) * area.height());
    }

    /** The sharp-edged box between two corners in data units. */
    static Box box(Space space, double x0, double y0, double x1, double y1) {
        return Box.holding(List.of(space.at(x0, y0), space.at(x1, y1))).snapped();
    }

    @Override
    public Solid bar(int category, Slot slot, double from, double to) {
        double near = slot.side(category, barWidth, 0);
        double far = slot.side(category, barWidth, 1);
        double gap = slot.of() > 1 ? 0.04 * (far - near) : 0;
        Box exact = Box.holding(List.of(at(near + gap, from), at(far - gap, to)));
        Box sharp = exact.snapped();
        // Bars too thin to snap would vanish at random.
        Box box = (horizontal ? exact.height() : exact.width()) < 3 ? exact : sharp;
        return new Solid(List.of(box), box.centre(), at((near + far) / 2, to));
    }

    @Override
    public Text beyond(String words, Lettering lettering, Xy from, double gap) {
        return horizontal
                ? lettering.at(words, from.plus(gap, 0), gap > 0 ? Align.START : Align.END, Align.MIDDLE)
                : lettering.at(words, from.plus(0, -gap), Align.MIDDLE, gap > 0 ? Align.END : Align.START);
    }

    @Override
    public void guides(Plot plot) {
        new Axes(plot, horizontal).draw();
    }
}
