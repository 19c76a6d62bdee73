package chartlayers.workbench.models;

/** One request got no reply, even when tried again. Its item is recorded as failed, and asked again on resuming. */
public final class NoReplyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NoReplyException(String message) {
        super(message);
    }
}
