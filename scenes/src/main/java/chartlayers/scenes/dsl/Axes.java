package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.List;

/** The guides of a Cartesian plot: its pane, grid, frame, ticks, labels and titles. */
final class Axes {
    private static final double TICK = 5;
    private static final double LABEL_GAP = 10;
    private static final double TITLE_GAP = 14;

    private final Plot plot;
    private final Theme theme;
    private final Placement place;
    private final Box area;
    private final boolean horizontal;
    private final boolean cells;

    Axes(Plot plot, boolean horizontal) {
        this.plot = plot;
        this.theme = plot.theme;
        this.place = plot.place;
        this.area = place.area();
        this.horizontal = horizontal;
        this.cells = plot.facet.has(Mark.CELLS);
    }

    void draw() {
        if (theme.pane() != null && !cells) {
            plot.guide(Kind.PANE, "", "the shaded ground of the plot area", new Ink(area, theme.ground()));
        }
        List<Tick> xs = Tick.onX(plot.index, plot.facet, place.x());
        List<Tick> ys = Tick.onY(plot.index, plot.facet, place.y());
        if (!cells && theme.grid() != Theme.Grid.NONE) {
            ys.forEach(tick -> gridLine("y", tick, horizontal));
        }
        if (!cells && theme.grid() == Theme.Grid.BOTH) {
            xs.forEach(tick -> gridLine("x", tick, !horizontal));
        }
        frame();
        if (straddlesZero()) {
            plot.guide(
                    Kind.ZERO_LINE,
                    "",
                    "the zero line",
                    new Ink(across(pixel("y", 0), horizontal).stroked(2), theme.muted()));
        }
        below(horizontal ? "y" : "x", horizontal ? ys : xs, (horizontal ? plot.facet.y() : plot.facet.x()).title());
        beside(horizontal ? "x" : "y", horizontal ? xs : ys, (horizontal ? plot.facet.x() : plot.facet.y()).title());
    }

    private void gridLine(String axis, Tick tick, boolean upright) {
        double at = pixel(axis, tick.at());
        boolean zero = axis.equals("y") && tick.at() == 0 && straddlesZero();
        if (!zero && !onFrame(at, upright)) {
            String phrase = "the " + (upright ? "vertical" : "horizontal") + " grid line at \"" + tick.words() + "\"";
            plot.guide(
                    Kind.GRID_LINE,
                    axis + "/" + tick.key(),
                    phrase,
                    new Ink(across(at, upright).stroked(1, theme.gridDash()), theme.gridColour()));
        }
    }

    /** The lines lie just outside the plot area, so that no mark hides them. */
    private void frame() {
        var bottom =
                new Ink(new Box(area.left() - 1, area.bottom(), area.right(), area.bottom() + 1), theme.axisColour());
        var left = new Ink(new Box(area.left() - 1, area.top(), area.left(), area.bottom()), theme.axisColour());
        if (theme.frame() == Theme.Frame.BOX) {
            plot.guide(
                    Kind.FRAME,
                    "",
                    "the frame around the plot area",
                    new Ink(area.grown(0.5).stroked(1), theme.axisColour()));
        } else if (theme.frame() == Theme.Frame.AXES && !cells) {
            plot.guide(Kind.AXIS_LINE, horizontal ? "y" : "x", "the horizontal axis line", bottom);
            plot.guide(Kind.AXIS_LINE, horizontal ? "x" : "y", "the vertical axis line", left);
        } else if (theme.frame() == Theme.Frame.BASELINE && !cells) {
            plot.guide(Kind.BASELINE, "", "the baseline of the plot area", horizontal ? left : bottom);
        }
    }

    private void below(String axis, List<Tick> ticks, String title) {
        Lettering lettering = theme.quiet(0);
        for (Tick tick : ticks) {
            var foot = new Xy(pixel(axis, tick.at()), area.bottom());
            tickMark(axis, tick, foot, foot.plus(0, TICK + 1));
            String words = lettering.wrapped(tick.words(), place.wrap());
            Text label = place.slant() == 0
                    ? lettering.at(words, foot.plus(0, LABEL_GAP + 1), Align.MIDDLE, Align.START)
                    : lettering
                            .at(words, foot.plus(0, LABEL_GAP), Align.END, Align.START)
                            .turned(place.slant());
            plot.tickLabel(axis, tick, label);
        }
        var top = new Xy(area.centre().x(), area.bottom() + LABEL_GAP + place.below() + TITLE_GAP + 3);
        plot.axisTitle(
                axis, theme.text(1).at(theme.text(1).wrapped(title, area.width()), top, Align.MIDDLE, Align.START));
    }

    private void beside(String axis, List<Tick> ticks, String title) {
        Lettering lettering = theme.quiet(0);
        for (Tick tick : ticks) {
            var foot = new Xy(area.left(), pixel(axis, tick.at()));
            tickMark(axis, tick, foot, foot.plus(-TICK - 1, 0));
            String words = Placements.sideLabel(lettering, tick.words());
            plot.tickLabel(axis, tick, lettering.at(words, foot.plus(-LABEL_GAP, -0.5), Align.END, Align.MIDDLE));
        }
        var base = new Xy(
                area.left() - LABEL_GAP - place.beside() - TITLE_GAP - 2,
                area.centre().y());
        plot.axisTitle(
                axis,
                theme.text(1)
                        .at(theme.text(1).wrapped(title, area.height()), base, Align.MIDDLE, Align.END)
                        .turned(90));
    }

    private void tickMark(String axis, Tick tick, Xy from, Xy to) {
        if (ticked()) {
            String side = from.x() == to.x() ? "horizontal" : "vertical";
            plot.guide(
                    Kind.TICK,
                    axis + "/" + tick.key(),
                    "the tick mark at \"" + tick.words() + "\" on the " + side + " axis",
                    new Ink(Outline.between(from, to).stroked(1), theme.axisColour()));
        }
    }

    /** Whether a line of the frame already runs there. */
    private boolean onFrame(double at, boolean upright) {
        boolean near = upright ? at <= area.left() + 1 : at >= area.bottom() - 1;
        boolean far = upright ? at >= area.right() - 1 : at <= area.top() + 1;
        return switch (theme.frame()) {
            case NONE -> false;
            case BASELINE -> near && upright == horizontal;
            case AXES -> near;
            case BOX -> near || far;
        };
    }

    /** A margin that merely dips below zero gets no zero line. */
    private boolean straddlesZero() {
        return !cells && place.y().min() <= -place.y().step() && place.y().max() > 0;
    }

    private boolean ticked() {
        return theme.frame() == Theme.Frame.AXES || theme.frame() == Theme.Frame.BOX;
    }

    /** The middle of the pixel where a value falls along its axis, so that a thin line there is sharp. */
    private double pixel(String axis, double value) {
        boolean onX = axis.equals("x");
        Xy point = onX
                ? plot.space.at(value, place.y().min())
                : plot.space.at(place.x().min(), value);
        return onX == horizontal ? Math.rint(point.y()) + 0.5 : Math.rint(point.x()) - 0.5;
    }

    private Outline across(double at, boolean upright) {
        return upright
                ? Outline.between(new Xy(at, area.top()), new Xy(at, area.bottom()))
                : Outline.between(new Xy(area.left(), at), new Xy(area.right(), at));
    }
}
