package chartlayers.workbench.models;

/**
 * A function from a prompt to a reply. It may be called from several threads at once.
 *
 * <p>A request that got no reply throws {@link NoReplyException}, and the run goes on. Any other exception stops it.
 */
@FunctionalInterface
public interface Model extends Backend {
    Reply reply(Prompt prompt);
}
