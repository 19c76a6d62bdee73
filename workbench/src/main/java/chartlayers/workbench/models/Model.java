package chartlayers.workbench.models;

import java.util.Map;

/**
 * A function from a prompt to a reply. It may be called from several threads at once.
 *
 * <p>A request that got no reply throws {@link NoReplyException}, and the run goes on. Any other exception stops it.
 */
@FunctionalInterface
public interface Model extends AutoCloseable {
    Reply reply(Prompt prompt);

    /** What decides the replies, such as name, revision and precision. It has a {@code name}, and never a key. */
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
