package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.List;

/** A box seen from above and to the right: categories across, one row for each series going back, and values up. */
final class Projected implements Space {
    private static final double ELEVATION = Math.toRadians(24);
    private static final double AZIMUTH = Math.toRadians(-58);
    private static final double DEPTH = 0.62;
    private static final double HEIGHT = 0.56;

    /** Where a unit step across, back and up leads on the page. */
    private static final Xy ACROSS =
            new Xy(-StrictMath.sin(AZIMUTH), StrictMath.sin(ELEVATION) * StrictMath.cos(AZIMUTH));

    private static final Xy BACK =
            new Xy(DEPTH * StrictMath.cos(AZIMUTH), DEPTH * StrictMath.sin(ELEVATION) * StrictMath.sin(AZIMUTH));
    private static final double UP = HEIGHT * StrictMath.cos(ELEVATION);

    /** How far the front edge falls for each pixel that it runs across. */
    static final double SLOPE = ACROSS.y() / ACROSS.x();

    private final Placement place;
    private final double scale;
    private final Xy origin;
    private final double barWidth;

    Projected(Facet facet, Placement place, Theme theme) {
        this.place = place;
        scale = scale(place.area());
        origin = place.area()
                .centre()
                .plus(-scale * (ACROSS.x() + BACK.x()) / 2, scale * (UP - BACK.y() - ACROSS.y()) / 2);
        barWidth = theme.barWidth() * (facet.series().size() > 1 ? 0.7 : 0.8);
    }

    /** How far across the page the front edge runs, in a plot area. */
    static double frontWidth(Box area) {
        return ACROSS.x() * scale(area);
    }

    private static double scale(Box area) {
        return Math.min(area.width() / (ACROSS.x() + BACK.x()), area.height() / (UP - BACK.y() + ACROSS.y()));
    }

    @Override
    public Xy at(double x, double y) {
        return point(place.x().share(x), 0, place.y().share(y));
    }

    @Override
    public Solid bar(int category, Slot slot, double from, double to) {
        double left = place.x().share(category - barWidth / 2);
        double right = place.x().share(category + barWidth / 2);
        double half = Math.min(0.3 / slot.of(), (right - left) / DEPTH / 2);
        double near = (slot.index() + 0.5) / slot.of() - half;
        double far = near + 2 * half;
        double low = place.y().share(from);
        double high = place.y().share(to);
        // The front face is the whole silhouette, so that no seam shows where the other two are laid over it.
        var whole = Outline.polygon(List.of(
                point(left, near, low),
                point(right, near, low),
                point(right, far, low),
                point(right, far, high),
                point(left, far, high),
                point(left, near, high)));
        var side = Outline.polygon(List.of(
                point(right, near, low), point(right, far, low), point(right, far, high), point(right, near, high)));
        var top = Outline.polygon(List.of(
                point(left, near, high), point(right, near, high), point(right, far, high), point(left, far, high)));
        double middle = (left + right) / 2;
        return new Solid(
                List.of(whole, side, top),
                point(middle, near, (low + high) / 2),
                new Xy(top.bounds().centre().x(), top.bounds().top() + 2));
    }

    @Override
    public Text beyond(String words, Lettering lettering, Xy from, double gap) {
        return lettering.at(words, from.plus(0, -gap - 2), Align.MIDDLE, Align.END);
    }

    @Override
    public void guides(Plot plot) {
        Theme theme = plot.theme;
        Colour wall = theme.pane() != null ? theme.ground() : theme.ink().over(theme.background(), 0.035);
        plot.guide(
                Kind.PANE,
                "walls",
                "the walls of the plot area",
                new Ink(
                        Outline.polygon(List.of(
                                point(0, 0, 0),
                                point(0, 1, 0),
                                point(1, 1, 0),
                                point(1, 1, 1),
                                point(0, 1, 1),
                                point(0, 0, 1))),
                        wall));
        plot.guide(
                Kind.PANE,
                "floor",
                "the floor of the plot area",
                new Ink(
                        Outline.polygon(List.of(point(0, 0, 0), point(1, 0, 0), point(1, 1, 0), point(0, 1, 0))),
                        theme.ink().over(wall, 0.05)));
        Lettering lettering = theme.quiet(0);
        for (Tick tick : Tick.onY(plot.index, plot.facet, place.y())) {
            double up = place.y().share(tick.at());
            if (theme.grid() != Theme.Grid.NONE && up > 0) {
                var line = Outline.through(List.of(point(0, 0, up), point(0, 1, up), point(1, 1, up)));
                plot.guide(
                        Kind.GRID_LINE,
                        "y/" + tick.key(),
                        "the grid line at \"" + tick.words() + "\"",
                        new Ink(line.stroked(1.2, theme.gridDash()), theme.gridColour()));
            }
            tick(
                    plot,
                    "y",
                    tick,
                    point(0, 0, up),
                    new Xy(-6, 0),
                    lettering.at(tick.words(), point(0, 0, up).plus(-10, 0), Align.END, Align.MIDDLE));
        }
        for (Tick tick : Tick.onX(plot.index, plot.facet, place.x())) {
            Xy foot = at(tick.at(), place.y().min());
            tick(
                    plot,
                    "x",
                    tick,
                    foot,
                    new Xy(-6, 4),
                    lettering.at(tick.words(), foot.plus(-7, 9), Align.END, Align.START));
        }
        List<Series> rows = plot.facet.series();
        for (int row = 0; row < rows.size(); row++) {
            Xy foot = point(1, (row + 0.5) / rows.size(), 0);
            if (rows.get(row).nameLabel() && !rows.get(row).removed()) {
                Tick tick = Tick.ofRow(plot.index, rows.get(row), row);
                tick(
                        plot,
                        "row",
                        tick,
                        foot,
                        new Xy(7, 2),
                        lettering.at(tick.words(), foot.plus(12, 1), Align.START, Align.START));
            }
        }
        axisLine(plot, "y", "the vertical axis line", point(0, 0, 1), point(0, 0, 0));
        axisLine(plot, "x", "the front axis line", point(0, 0, 0), point(1, 0, 0));
        axisLine(plot, "row", "the depth axis line", point(1, 0, 0), point(1, 1, 0));
        double tilt = -Math.toDegrees(StrictMath.atan(SLOPE));
        plot.axisTitle(
                "x",
                theme.text(1)
                        .at(
                                plot.facet.x().title(),
                                point(0.42, 0, 0).plus(-14, place.below() + 30),
                                Align.MIDDLE,
                                Align.START)
                        .turned(tilt));
        plot.axisTitle(
                "y",
                theme.text(1)
                        .at(
                                theme.text(1).wrapped(plot.facet.y().title(), scale * UP),
                                point(0, 0, 0.5).plus(-26 - place.beside(), 0),
                                Align.MIDDLE,
                                Align.END)
                        .turned(90));
    }

    private static void tick(Plot plot, String axis, Tick tick, Xy foot, Xy reach, Text label) {
        var line = Outline.between(foot, foot.plus(reach.x(), reach.y()));
        plot.guide(
                Kind.TICK,
                axis + "/" + tick.key(),
                "the tick mark at \"" + tick.words() + "\"",
                new Ink(line.stroked(1), plot.theme.axisColour()));
        plot.tickLabel(axis, tick, label);
    }

    private static void axisLine(Plot plot, String axis, String phrase, Xy from, Xy to) {
        plot.guide(
                Kind.AXIS_LINE, axis, phrase, new Ink(Outline.between(from, to).stroked(1.2), plot.theme.axisColour()));
    }

    /** The place of a point of the unit box. */
    private Xy point(double across, double back, double up) {
        return origin.plus(
                scale * (across * ACROSS.x() + back * BACK.x()),
                scale * (across * ACROSS.y() + back * BACK.y() - up * UP));
    }
}
