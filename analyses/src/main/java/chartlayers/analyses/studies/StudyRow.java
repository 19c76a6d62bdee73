package chartlayers.analyses.studies;

import chartlayers.analyses.statistics.Difference;
import chartlayers.analyses.statistics.Estimate;
import chartlayers.scenes.InputException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A row of a study: words that say what it is about, then counts, plain numbers, estimates and differences. */
public final class StudyRow {
    private final Map<String, Object> cells;

    private StudyRow(Map<String, Object> cells) {
        this.cells = Collections.unmodifiableMap(cells);
    }

    public static StudyRow of(String column, String text) {
        return new StudyRow(Map.of(column, text));
    }

    /** Empty text adds no cell, so that a column that no row needs is left out. */
    public StudyRow with(String column, String text) {
        return text.isEmpty() ? this : put(column, text);
    }

    public StudyRow with(String column, int count) {
        return put(column, count);
    }

    public StudyRow with(String column, double number) {
        return put(column, number);
    }

    public StudyRow with(String column, Estimate estimate) {
        return put(column, estimate);
    }

    public StudyRow with(String column, Difference difference) {
        return put(column, difference);
    }

    /** The words in a column; empty if it has none. */
    public String text(String column) {
        return cells.get(column) instanceof String text ? text : "";
    }

    /** A count or a plain number. */
    public double number(String column) {
        return cell(column, Number.class).doubleValue();
    }

    /** The estimate in a column, or that of its difference. */
    public Estimate estimate(String column) {
        return cells.get(column) instanceof Difference gap ? gap.estimate() : cell(column, Estimate.class);
    }

    public Difference difference(String column) {
        return cell(column, Difference.class);
    }

    Map<String, Object> cells() {
        return cells;
    }

    private StudyRow put(String column, Object value) {
        var more = new LinkedHashMap<>(cells);
        more.put(column, value);
        return new StudyRow(more);
    }

    private <T> T cell(String column, Class<T> type) {
        Object value = cells.get(column);
        if (!type.isInstance(value)) {
            throw new InputException("this row has no " + type.getSimpleName() + " \"" + column + "\": it is " + this);
        }
        return type.cast(value);
    }

    @Override
    public String toString() {
        return cells.toString();
    }
}
