package chartlayers.analyses.studies;

import chartlayers.analyses.statistics.Difference;
import chartlayers.analyses.statistics.Estimate;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** A study's rows as a Tablesaw table: the figures first, so that they fit a screen, and their intervals after. */
final class Frames {
    private Frames() {}

    static Table of(String title, List<String> columns, List<StudyRow> rows, int decimals) {
        var table = Table.create(title);
        var details = new ArrayList<Column<?>>();
        for (String column : columns) {
            String name = column.toLowerCase(Locale.ROOT).replaceAll("[ -]+", "_");
            List<@Nullable Object> cells = new ArrayList<>();
            rows.forEach(row -> cells.add(row.cells().get(column)));
            Object first = cells.stream().filter(Objects::nonNull).findFirst().orElseThrow();
            if (first instanceof String) {
                table.addColumns(fill(StringColumn.create(name), cells, cell -> cell));
            } else if (first instanceof Integer) {
                table.addColumns(fill(IntColumn.create(name), cells, cell -> cell));
            } else if (first instanceof Double) {
                table.addColumns(fill(numbers(name, decimals), cells, cell -> cell));
            } else {
                table.addColumns(fill(
                        numbers(name, decimals), cells, cell -> estimate(cell).value()));
                details.add(fill(
                        numbers(name + "_low", decimals),
                        cells,
                        cell -> estimate(cell).low()));
                details.add(fill(
                        numbers(name + "_high", decimals),
                        cells,
                        cell -> estimate(cell).high()));
                if (first instanceof Difference) {
                    details.add(fill(numbers(name + "_p", 4), cells, cell -> ((Difference) cell).p()));
                }
                if (!columns.contains(Printout.N)) {
                    details.add(fill(
                            IntColumn.create(name + "_n"),
                            cells,
                            cell -> estimate(cell).n()));
                }
            }
        }
        details.forEach(table::addColumns);
        return table;
    }

    private static Estimate estimate(Object cell) {
        return cell instanceof Difference gap ? gap.estimate() : (Estimate) cell;
    }

    private static DoubleColumn numbers(String name, int decimals) {
        var column = DoubleColumn.create(name);
        var format = new DecimalFormat("0." + "0".repeat(decimals), DecimalFormatSymbols.getInstance(Locale.ROOT));
        column.setPrintFormatter(format, Printout.NO_DATA);
        return column;
    }

    private static Column<?> fill(Column<?> column, List<@Nullable Object> cells, Function<Object, Object> part) {
        for (Object cell : cells) {
            if (cell == null) {
                column.appendMissing();
            } else {
                column.appendObj(part.apply(cell));
            }
        }
        return column;
    }
}
