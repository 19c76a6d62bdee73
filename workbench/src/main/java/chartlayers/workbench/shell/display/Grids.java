package chartlayers.workbench.shell.display;

import static java.util.stream.Collectors.joining;

import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.questions.Question;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** Tables as grids of text. A long one shows its two ends. */
final class Grids {
    private static final int MOST_ROWS = 60;
    private static final int ROWS_AT_EACH_END = 10;
    private static final int LONGEST_CELL = 400;
    private static final int DIGITS = 4;

    /** A column, whose values are fetched only for the rows that are shown. */
    record Series(String name, IntFunction<@Nullable Object> value) {}

    private Grids() {}

    static View.Grid of(Table table) {
        return of(
                StringUtils.defaultString(table.name()),
                table.rowCount(),
                table.columns().stream()
                        .map(column -> new Series(column.name(), row -> column.isMissing(row) ? null : column.get(row)))
                        .toList());
    }

    static View.Grid ofElements(List<Element> elements) {
        return of(
                "",
                elements.size(),
                List.of(
                        new Series("order", row -> row),
                        new Series("id", row -> elements.get(row).id()),
                        new Series("class", row -> elements.get(row).kind()),
                        new Series("layer", row -> elements.get(row).layer())));
    }

    static View.Grid ofQuestions(List<Question> questions) {
        return of(
                "",
                questions.size(),
                List.of(
                        new Series("id", row -> questions.get(row).id()),
                        new Series("question", row -> questions.get(row).text()),
                        new Series("choices", row -> questions.get(row).choices()),
                        new Series("answer", row -> questions.get(row).rightChoice())));
    }

    /** Whether it is plain data. A record that describes itself in words is better read that way. */
    static boolean isRow(Record record) {
        try {
            // The compiler's own toString is final.
            return Modifier.isFinal(record.getClass().getMethod("toString").getModifiers())
                    && record.getClass().getRecordComponents().length > 0;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    static View.Grid ofRecords(List<?> rows) {
        return of(
                "",
                rows.size(),
                Stream.of(rows.get(0).getClass().getRecordComponents())
                        .map(component -> new Series(component.getName(), row -> read(component, rows.get(row))))
                        .toList());
    }

    private static @Nullable Object read(RecordComponent component, Object row) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(row);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    static View.Grid of(String title, int rowCount, List<Series> columns) {
        boolean cut = rowCount > MOST_ROWS;
        int[] shown = IntStream.range(0, cut ? 2 * ROWS_AT_EACH_END : rowCount)
                .map(i -> cut && i >= ROWS_AT_EACH_END ? rowCount - 2 * ROWS_AT_EACH_END + i : i)
                .toArray();
        var numeric = new ArrayList<Boolean>();
        var cells = new ArrayList<List<String>>();
        for (Series column : columns) {
            List<@Nullable Object> values =
                    IntStream.of(shown).mapToObj(column.value()).toList();
            numeric.add(values.stream().allMatch(value -> value == null || value instanceof Number));
            int decimals = values.stream().mapToInt(Grids::decimals).max().orElse(0);
            cells.add(values.stream().map(value -> cell(value, decimals)).toList());
        }
        var rows = new ArrayList<List<String>>();
        for (int i = 0; i < shown.length; i++) {
            int row = i;
            rows.add(cells.stream().map(column -> column.get(row)).toList());
        }
        if (cut) {
            rows.add(ROWS_AT_EACH_END, Collections.nCopies(columns.size(), "…"));
        }
        String footer = cut || rowCount == 0 ? shape(rowCount, columns.size()) : "";
        return new View.Grid(title, columns.stream().map(Series::name).toList(), numeric, rows, footer);
    }

    static String shape(int rows, int columns) {
        return String.format(
                Locale.ROOT, "%,d row%s × %d column%s", rows, rows == 1 ? "" : "s", columns, columns == 1 ? "" : "s");
    }

    /** How many a number needs, up to a few. A column has as many as its neediest, so that the points line up. */
    private static int decimals(@Nullable Object value) {
        return isFraction(value) && value instanceof Number number
                ? Math.max(0, Math.min(DIGITS, exact(number).scale()))
                : 0;
    }

    private static String cell(@Nullable Object value, int decimals) {
        if (isFraction(value) && value instanceof Number number) {
            double size = Math.abs(number.doubleValue());
            return size != 0 && (size < 1e-3 || size >= 1e15)
                    ? String.format(Locale.ROOT, "%.2e", exact(number))
                    : String.format(Locale.ROOT, "%." + decimals + "f", exact(number));
        }
        String text = value instanceof Collection<?> entries
                ? entries.stream().limit(LONGEST_CELL).map(Views::text).collect(joining(" | "))
                : value == null ? "" : Views.text(value);
        return StringUtils.abbreviate(text, "…", LONGEST_CELL);
    }

    private static boolean isFraction(@Nullable Object value) {
        return (value instanceof Double || value instanceof Float) && Double.isFinite(((Number) value).doubleValue());
    }

    private static BigDecimal exact(Number number) {
        return new BigDecimal(number.toString()).stripTrailingZeros();
    }
}
