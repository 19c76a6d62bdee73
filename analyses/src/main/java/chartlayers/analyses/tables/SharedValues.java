package chartlayers.analyses.tables;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Gives equal values of a table one object, since most columns repeat a few words, sizes or lists. */
final class SharedValues {
    /** Ids never repeat, and would make the map too large for the processor's cache. */
    private static final int REMEMBERED = 4096;

    private final Map<Object, Object> recent = new HashMap<>();
    private final UnaryOperator<String> held;

    SharedValues(UnaryOperator<String> held) {
        this.held = held;
    }

    Object of(Object value) {
        if (recent.size() > REMEMBERED) {
            recent.clear();
        }
        return recent.computeIfAbsent(value, first -> first instanceof String text ? held.apply(text) : first);
    }
}
