package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Lettering;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Resolves one panel's scales, and how its labels fit, for a given plot area. */
final class Placements {
    private static final double SLANT = 35;
    private static final double WIDEST_SIDE_LABEL = 190;
    private static final double WIDEST_RIM_LABEL = 130;

    private final Facet facet;
    private final Lettering lettering;
    private final boolean horizontal;
    private final Scale x;
    private final Scale y;
    private final int decimals;

    /** The ticks depend on the panel's whole cell, so that they hold still while its margins are found. */
    Placements(Facet facet, Theme theme, Box cell) {
        this.facet = facet;
        lettering = theme.text(0);
        horizontal = facet.coordinates() == Coordinates.HORIZONTAL;
        int down = (int) Math.max(3, Math.min(9, cell.height() / (3.2 * theme.size())));
        if (horizontal) {
            x = Ranges.x(facet, down);
            y = roomy(steps -> Ranges.y(facet, steps), cell);
        } else {
            x = facet.x().categorical() ? Ranges.x(facet, 1) : roomy(steps -> Ranges.x(facet, steps), cell);
            y = Ranges.y(facet, facet.coordinates() == Coordinates.CARTESIAN ? down : Math.min(down, 6));
        }
        List<Double> printed = facet.shown().stream()
                .flatMap(each -> (each.mark() == Mark.BUBBLES ? each.sizes() : each.values())
                        .stream().limit(1000))
                .toList();
        double largest = printed.stream().mapToDouble(Math::abs).max().orElse(0);
        decimals = Math.min(
                12,
                printed.stream()
                        .mapToInt(value -> Numbers.decimals(value, largest))
                        .max()
                        .orElse(0));
    }

    Placement in(Box area) {
        Scale across = x;
        Scale up = y;
        double wrap = WIDEST_SIDE_LABEL;
        double slant = 0;
        double line = 1.3 * lettering.size();
        if (facet.has(Mark.CELLS)) {
            up = thinned(y, tallest(facet.series().stream().map(Series::name)), area.height());
        }
        if (facet.x().categorical() && horizontal) {
            across = thinned(x, tallest(facet.x().names().stream()), area.height());
        } else if (facet.coordinates() == Coordinates.POLAR) {
            wrap = WIDEST_RIM_LABEL;
            across = thinned(
                    x, widest(facet.x().names().stream(), wrap) + 14, Math.PI * Math.min(area.width(), area.height()));
        } else if (facet.coordinates() == Coordinates.PROJECTED) {
            // Along a sloping edge, labels pass each other if they are a line apart downwards.
            across = thinned(
                    x,
                    Math.min(widest(facet.x().names().stream(), Double.MAX_VALUE) + 10, line / Projected.SLOPE),
                    Projected.frontWidth(area));
            wrap = Integer.MAX_VALUE;
        } else if (facet.x().categorical()) {
            List<String> names = facet.x().names();
            double room = area.width() / (x.max() - x.min()) - 10;
            if (names.stream().allMatch(name -> fits(name, room))) {
                wrap = room;
            } else if (facet.x().ordered()) {
                across = thinned(x, widest(names.stream(), wrap) + 14, area.width());
            } else {
                slant = SLANT;
                wrap = 2 * WIDEST_SIDE_LABEL;
                across = thinned(x, line / StrictMath.sin(Math.toRadians(SLANT)), area.width());
            }
        }
        List<Tick> lower = horizontal ? Tick.onY(0, facet, up) : Tick.onX(0, facet, across);
        List<Tick> side = horizontal ? Tick.onX(0, facet, across) : Tick.onY(0, facet, up);
        double below = 0;
        for (Tick tick : lower) {
            String words = lettering.wrapped(tick.words(), wrap);
            double depth = facet.coordinates() == Coordinates.PROJECTED
                    ? Projected.SLOPE
                    : StrictMath.sin(Math.toRadians(slant));
            below = Math.max(below, lettering.height(words) + depth * lettering.width(words));
        }
        double beside = widest(side.stream().map(Tick::words), WIDEST_SIDE_LABEL);
        return new Placement(area, across, up, decimals, wrap, slant, Math.ceil(below), Math.ceil(beside));
    }

    static String sideLabel(Lettering lettering, String words) {
        return lettering.wrapped(words, WIDEST_SIDE_LABEL);
    }

    /** The scale with the most ticks whose labels fit side by side. */
    private Scale roomy(IntFunction<Scale> withSteps, Box cell) {
        for (int steps = (int) Math.max(2, Math.min(10, cell.width() / (5 * lettering.size()))); ; steps--) {
            Scale scale = withSteps.apply(steps);
            double room = 0.7 * cell.width() * scale.step() / (scale.max() - scale.min());
            if (steps == 2 || widest(scale.ticks().stream().map(scale::label), Double.MAX_VALUE) + 10 <= room) {
                return scale;
            }
        }
    }

    private boolean fits(String name, double room) {
        String words = lettering.wrapped(name, room);
        return lettering.width(words) <= room && words.lines().count() <= 2;
    }

    private double widest(Stream<String> names, double wrap) {
        return names.mapToDouble(name -> lettering.width(lettering.wrapped(name, wrap)))
                .max()
                .orElse(0);
    }

    /** The height that labels beside the plot area need. */
    private double tallest(Stream<String> names) {
        return names.mapToDouble(name -> lettering.height(sideLabel(lettering, name)))
                        .max()
                        .orElse(0)
                + 0.6 * lettering.size();
    }

    /** Labels every so many categories, so that each has the pixels that it needs. */
    private static Scale thinned(Scale scale, double needed, double length) {
        double step = Math.ceil(needed * (scale.max() - scale.min()) / length);
        return new Scale(scale.min(), scale.max(), Math.max(scale.step(), step));
    }
}
