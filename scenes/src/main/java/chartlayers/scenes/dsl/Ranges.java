package chartlayers.scenes.dsl;

import java.util.DoubleSummaryStatistics;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Finds the scales that hold a scene's data. */
final class Ranges {
    static final Scale UNIT = new Scale(0, 1, 1);

    private Ranges() {}

    /** Where a series' values end on the y axis, stacking included. */
    static DoubleStream heights(Facet facet, Series series) {
        double[] bases = facet.bases(series);
        return IntStream.range(0, bases.length)
                .mapToDouble(i -> bases[i] + series.values().get(i));
    }

    static DoubleStream positions(Facet facet, Series series) {
        int count = Math.max(series.x().size(), series.values().size());
        return IntStream.range(0, count).mapToDouble(i -> facet.position(series, i));
    }

    /** The x scale, with at most so many steps if it is numeric. */
    static Scale x(Facet facet, int steps) {
        Axis axis = facet.x();
        if (facet.has(Mark.SLICE)) {
            return UNIT;
        }
        if (axis.categorical()) {
            int count = axis.categories().size();
            // Areas run from edge to edge, unless something at an end needs the room.
            boolean flush = facet.has(Mark.AREA)
                    && facet.series().stream()
                            .allMatch(each -> (each.mark() == Mark.AREA || each.mark() == Mark.LINE)
                                    && !each.hasLabel(0)
                                    && !each.hasLabel(count - 1));
            double margin = flush ? 0 : 0.5;
            return new Scale(0 - margin, count - 1 + margin, 1 + count / 999);
        }
        if (axis.min() != null && axis.max() != null) {
            return whole(Scale.of(axis.min(), axis.max(), steps), facet);
        }
        var span = span(facet, series -> positions(facet, series), true);
        double margin = facet.has(Mark.BUBBLES) ? 0.11 : facet.has(Mark.AREA) ? 0 : 0.05;
        return whole(padded(span, margin, margin, steps), facet);
    }

    /** The y scale, with at most so many steps if it is numeric. */
    static Scale y(Facet facet, int steps) {
        Axis axis = facet.y();
        if (facet.has(Mark.CELLS)) {
            return new Scale(-0.5, facet.series().size() - 0.5, 1);
        }
        if (axis.min() != null && axis.max() != null) {
            return Scale.of(axis.min(), axis.max(), steps);
        }
        var span = span(facet, series -> heights(facet, series), false);
        boolean grounded = facet.series().stream().anyMatch(each -> each.mark().grounded());
        if (grounded) {
            span.accept(0);
        }
        boolean labelled =
                facet.series().stream().anyMatch(each -> !each.labels().isEmpty());
        boolean loose = facet.has(Mark.BUBBLES) || facet.has(Mark.POINTS);
        double margin = facet.has(Mark.BUBBLES) ? 0.15 : labelled ? 0.1 : 0.06;
        double below = grounded && span.getMin() == 0 ? 0 : margin;
        double above = grounded && span.getMax() == 0 && span.getMin() < 0 ? 0 : margin;
        Scale scale = padded(span, below, above, steps);
        if (span.getMin() >= 0 && scale.min() < 0 && !loose) {
            scale = Scale.of(0, scale.max(), steps);
        }
        return loose || facet.coordinates() == Coordinates.POLAR ? scale : scale.rounded();
    }

    /** The range of cells' values, or of bubbles' sizes. */
    static Scale key(Scene scene) {
        var span = new DoubleSummaryStatistics();
        for (Facet facet : scene.facets()) {
            facet.shown()
                    .forEach(each -> (each.mark() == Mark.CELLS ? each.values() : each.sizes()).forEach(span::accept));
        }
        if (scene.has(Mark.BUBBLES)) {
            return span.getMax() == 0
                    ? UNIT
                    : Scale.of(0, Math.max(span.getMax(), Scale.finest(0)), 10).rounded();
        }
        return span.getCount() == 0 ? UNIT : padded(span, 0, 0, 8).rounded();
    }

    private static DoubleSummaryStatistics span(Facet facet, Function<Series, DoubleStream> values, boolean onX) {
        var span = facet.shown().stream().flatMapToDouble(values).summaryStatistics();
        facet.rules().stream().filter(rule -> rule.onX() == onX).forEach(rule -> {
            span.accept(rule.from());
            span.accept(rule.to());
        });
        return span;
    }

    private static Scale padded(DoubleSummaryStatistics span, double below, double above, int steps) {
        double min = span.getMin();
        double max = span.getMax();
        if (max - min < 2 * Scale.finest(max)) {
            double room = Math.abs(max) < 1e-90 ? 1 : Math.abs(max) / 10;
            return Scale.of(min == 0 ? 0 : min - room, max + room, steps);
        }
        return Scale.of(min - below * (max - min), max + above * (max - min), steps);
    }

    /** Years and counts get no ticks between them. */
    private static Scale whole(Scale scale, Facet facet) {
        boolean whole = facet.shown().stream()
                .flatMapToDouble(each -> positions(facet, each))
                .allMatch(x -> x == Math.rint(x));
        return whole && scale.step() < 1 && scale.max() - scale.min() >= 1
                ? new Scale(scale.min(), scale.max(), 1)
                : scale;
    }
}
