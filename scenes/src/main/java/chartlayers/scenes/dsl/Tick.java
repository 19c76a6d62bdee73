package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Kind;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A labelled place on an axis.
 *
 * @param key what its elements' ids end with
 * @param kind its label's class
 * @param datum the marks that its label names, if it names any
 */
record Tick(
        String key,
        String words,
        double at,
        Kind kind,
        @Nullable Datum datum) {
    static List<Tick> onX(int index, Facet facet, Scale scale) {
        Axis axis = facet.x();
        if (!axis.categorical()) {
            return numeric(scale);
        }
        Kind kind = facet.has(Mark.CELLS) ? Kind.COLUMN_LABEL : Kind.CATEGORY_LABEL;
        // Round a circle, the last label must also keep its distance from the first.
        int spared = facet.coordinates() == Coordinates.POLAR ? (int) scale.step() - 1 : 0;
        return every(scale, Math.max(1, axis.names().size() - spared))
                .mapToObj(
                        i -> new Tick(axis.categories().get(i), axis.names().get(i), i, kind, new Datum(index, "", i)))
                .toList();
    }

    static List<Tick> onY(int index, Facet facet, Scale scale) {
        if (!facet.has(Mark.CELLS)) {
            return numeric(scale);
        }
        return every(scale, facet.series().size())
                .filter(row -> !facet.series().get(row).removed())
                .mapToObj(row -> ofRow(index, facet.series().get(row), row))
                .toList();
    }

    static Tick ofRow(int index, Series series, int row) {
        return new Tick(series.id(), series.name(), row, Kind.ROW_LABEL, new Datum(index, series.id(), Datum.ALL));
    }

    private static IntStream every(Scale scale, int count) {
        return IntStream.iterate(0, i -> i < count, i -> i + (int) Math.ceil(scale.step()));
    }

    private static List<Tick> numeric(Scale scale) {
        return scale.ticks().stream()
                .map(value -> new Tick(Numbers.plain(value), scale.label(value), value, Kind.TICK_LABEL, null))
                .toList();
    }
}
