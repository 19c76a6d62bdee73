package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Categories around a centre, clockwise from the top, and values outwards. */
final class Polar implements Space {
    /** A rose leaves this angle open at the top for its scale. */
    private static final double OPENING = 0.3;

    final Xy centre;
    final double radius;

    private final Placement place;
    private final int count;
    private final boolean rose;
    private final double barWidth;

    Polar(Facet facet, Placement place, Theme theme) {
        this.place = place;
        this.centre = place.area().centre();
        this.radius = Math.min(place.area().width(), place.area().height()) * (facet.has(Mark.SLICE) ? 0.46 : 0.5);
        this.count = facet.x().categories().size();
        this.rose = facet.has(Mark.BARS);
        this.barWidth = (1 + theme.barWidth()) / 2;
    }

    @Override
    public Xy at(double x, double y) {
        return centre.towards(angle(x), reach(y));
    }

    @Override
    public Solid bar(int category, Slot slot, double from, double to) {
        double start = angle(slot.side(category, barWidth, 0));
        double end = angle(slot.side(category, barWidth, 1));
        double middle = (start + end) / 2;
        return new Solid(
                List.of(sector(start, end, reach(from), reach(to))),
                centre.towards(middle, from == 0 ? 0.7 * reach(to) : reach((from + to) / 2)),
                centre.towards(middle, reach(to)));
    }

    /** The part of a ring between two angles. */
    Outline sector(double start, double end, double inner, double outer) {
        var points = new ArrayList<Xy>();
        arc(start, end, outer, points);
        arc(end, start, inner, points);
        return Outline.polygon(points);
    }

    @Override
    public Text beyond(String words, Lettering lettering, Xy from, double gap) {
        double distance = from.distance(centre);
        double right = distance == 0 ? 0 : (from.x() - centre.x()) / distance;
        double down = distance == 0 ? -1 : (from.y() - centre.y()) / distance;
        return lettering.at(words, from.plus(gap * right, gap * down), facing(right), facing(down));
    }

    @Override
    public void guides(Plot plot) {
        if (plot.facet.has(Mark.SLICE)) {
            return;
        }
        Theme theme = plot.theme;
        Kind kind = rose ? Kind.POLAR_GUIDE : Kind.RADAR_GUIDE;
        if (theme.pane() != null) {
            plot.guide(
                    Kind.PANE,
                    "",
                    "the shaded ground of the plot area",
                    new Ink(ring(place.y().max()), theme.ground()));
        }
        plot.guide(
                Kind.FRAME,
                "",
                "the outer rim of the plot area",
                new Ink(ring(place.y().max()).stroked(1), theme.axisColour(), 0.6));
        boolean grid = theme.grid() != Theme.Grid.NONE;
        for (Tick tick : Tick.onY(plot.index, plot.facet, place.y())) {
            if (tick.at() > place.y().min() && place.y().share(tick.at()) < 0.96) {
                if (grid) {
                    plot.guide(
                            kind,
                            "ring/" + tick.key(),
                            "the guide ring at \"" + tick.words() + "\"",
                            new Ink(ring(tick.at()).stroked(1.2, theme.gridDash()), theme.gridColour()));
                }
                scaleLabel(plot, tick);
            }
        }
        Lettering lettering = theme.text(0);
        for (Tick tick : Tick.onX(plot.index, plot.facet, place.x())) {
            Xy rim = at(tick.at(), place.y().max());
            if (grid) {
                plot.guide(
                        kind,
                        "spoke/" + tick.key(),
                        "the spoke towards \"" + tick.words() + "\"",
                        new Ink(Outline.between(centre, rim).stroked(1.2), theme.gridColour()));
            }
            plot.tickLabel("x", tick, beyond(lettering.wrapped(tick.words(), place.wrap()), lettering, rim, 12));
        }
        String title = plot.facet.y().title();
        var foot = new Xy(centre.x(), ring(place.y().max()).bounds().bottom() + 3.4 * theme.size());
        plot.axisTitle("y", theme.quiet(0).at(title, foot, Align.MIDDLE, Align.START));
    }

    /** The scale runs out between two categories, above the marks and on a patch of the ground so that it can be read. */
    private void scaleLabel(Plot plot, Tick tick) {
        double between = rose ? 0 : Math.PI / count;
        Text text = plot.theme
                .text(-2)
                .centred(tick.words(), centre.towards(between, reach(tick.at()) * StrictMath.cos(between)));
        Function<Text, List<Ink>> patch =
                shown -> List.of(new Ink(shown.bounds().grown(2).snapped(), plot.theme.ground(), 0.92));
        plot.sketch
                .lettered(plot.id(Kind.TICK_LABEL, "y/" + tick.key()), Kind.TICK_LABEL, "tick label", text, patch)
                .ifPresent(plot.sketch::addOver);
    }

    private Outline ring(double y) {
        return rose
                ? Outline.circle(centre, reach(y))
                : Outline.polygon(
                        IntStream.range(0, count).mapToObj(x -> at(x, y)).toList());
    }

    private double angle(double x) {
        return rose ? OPENING / 2 + (2 * Math.PI - OPENING) * (x + 0.5) / count : 2 * Math.PI * x / count;
    }

    private double reach(double y) {
        return radius * place.y().share(y);
    }

    private void arc(double from, double to, double distance, List<Xy> points) {
        // This many chords stray from the arc by under a tenth of a pixel.
        int chords = (int) Math.ceil(Math.abs(to - from) * Math.sqrt(distance) * 1.2);
        for (int i = 0; i <= chords; i++) {
            points.add(centre.towards(from + (to - from) * i / Math.max(1, chords), distance));
        }
    }

    private static Align facing(double direction) {
        return direction > 0.2 ? Align.START : direction < -0.2 ? Align.END : Align.MIDDLE;
    }
}
