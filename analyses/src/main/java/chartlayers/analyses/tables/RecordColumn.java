package chartlayers.analyses.tables;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record's component seen as a column.
 *
 * @param kind of its values, or of their entries if it is a list
 */
record RecordColumn(String name, Kind kind, boolean list, boolean nullable, Method accessor) {
    enum Kind {
        TEXT,
        WHOLE,
        NUMBER,
        FLAG
    }

    static List<RecordColumn> of(Class<? extends Record> type) {
        return Arrays.stream(type.getRecordComponents()).map(RecordColumn::of).toList();
    }

    private static RecordColumn of(RecordComponent component) {
        boolean list = component.getType() == List.class;
        var type = list
                ? ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0]
                : component.getType();
        Kind kind = switch (type.getTypeName()) {
            case "java.lang.String" -> Kind.TEXT;
            case "int", "java.lang.Integer" -> Kind.WHOLE;
            case "double", "java.lang.Double" -> Kind.NUMBER;
            case "boolean", "java.lang.Boolean" -> Kind.FLAG;
            default -> throw new IllegalArgumentException("no column can hold " + component);
        };
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        return new RecordColumn(
                PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(component.getName()),
                kind,
                list,
                component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                accessor);
    }

    @Nullable
    Object valueIn(Record row) {
        try {
            return accessor.invoke(row);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
