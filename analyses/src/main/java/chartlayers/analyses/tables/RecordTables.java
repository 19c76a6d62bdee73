package chartlayers.analyses.tables;

import java.util.List;
import java.util.stream.Collectors;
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

    private static Column<?> empty(RecordColumn field) {
        return switch (field.list() ? RecordColumn.Kind.TEXT : field.kind()) {
            case TEXT -> StringColumn.create(field.name());
            case WHOLE -> IntColumn.create(field.name());
            case NUMBER -> DoubleColumn.create(field.name());
            case FLAG -> BooleanColumn.create(field.name());
        };
    }
}
