package chartlayers.scenes.dsl;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies a record with one component changed, which Java has no syntax for. The copy is validated like any other. */
final class Copy {
    private record Shape(List<RecordComponent> components, Constructor<?> constructor) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            var components = List.of(type.getRecordComponents());
            Class<?>[] types = components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
            try {
                return new Shape(components, type.getConstructor(types));
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(e);
            }
        }
    };

    private Copy() {}

    @SuppressWarnings("unchecked")
    static <R extends Record> R with(R original, String component, @Nullable Object value) {
        Shape shape = SHAPES.get(original.getClass());
        @Nullable Object[] arguments = new Object[shape.components.size()];
        int changed = -1;
        try {
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = shape.components.get(i).getAccessor().invoke(original);
                changed = shape.components.get(i).getName().equals(component) ? i : changed;
            }
            arguments[changed] = value;
            return (R) shape.constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }

    static <T> List<T> plus(List<T> items, T item) {
        return Stream.concat(items.stream(), Stream.of(item)).toList();
    }

    static <T> List<T> set(List<T> items, int index, T item) {
        var copy = new ArrayList<>(items);
        copy.set(index, item);
        return copy;
    }

    static <K, V> Map<K, V> put(Map<K, V> map, K key, V value) {
        var copy = new HashMap<>(map);
        copy.put(key, value);
        return copy;
    }
}
