package chartlayers.analyses.tables;

import chartlayers.scenes.InputException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.BooleanColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Lists of records as Tablesaw tables, a column for each component. */
public final class RecordTables {
    private RecordTables() {}

    /** Null becomes a missing value. Tablesaw has no lists, so their entries are joined by {@code |}. */
    public static <R extends Record> Table of(String name, Class<R> type, List<? extends R> rows) {
        var table = Table.create(name);
        for (RecordColumn field : RecordColumn.of(type)) {
            Column<?> column = empty(field);
            for (R row : rows) {
                Object value = field.valueIn(row);
                if (value == null) {
                    column.appendMissing();
                } else if (value instanceof List<?> entries) {
                    column.appendObj(entries.stream().map(String::valueOf).collect(Collectors.joining(" | ")));
                } else {
                    column.appendObj(value);
                }
            }
            table.addColumns(column);
        }
        return table;
    }

    /** Reads the column of this name from records of a type. */
    public static Function<Record, @Nullable Object> column(Class<? extends Record> type, String name) {
        List<RecordColumn> fields = RecordColumn.of(type);
        RecordColumn column = fields.stream()
                .filter(field -> field.name().equals(name))
                .findAny()
                .orElseThrow(() -> new InputException("no column \"" + name + "\"; there are "
                        + fields.stream().map(RecordColumn::name).collect(Collectors.joining(", "))));
        return column::valueIn;
    }

    private static Column<?> empty(RecordColumn field) {
        return switch (field.list() ? RecordColumn.Kind.TEXT : field.kind()) {
            case TEXT -> StringColumn.create(field.name());
            case WHOLE -> IntColumn.create(field.name());
            case NUMBER -> DoubleColumn.create(field.name());
            case FLAG -> BooleanColumn.create(field.name());
        };
    }
}
