package chartlayers.workbench.models;

import java.util.Map;

/** What a {@link Model} and an {@link Editor} have in common. */
public interface Backend extends AutoCloseable {
    /** What decides its results, such as name, revision and precision. It has a {@code name}, and never a key. */
    default Map<String, String> identity() {
        return Map.of();
    }

    /** How many requests are worth having in flight when the user does not say. */
    default int jobs() {
        return 1;
    }

    @Override
    default void close() {}
}
