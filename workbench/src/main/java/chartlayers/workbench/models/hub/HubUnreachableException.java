package chartlayers.workbench.models.hub;

/** A file is not in the cache, and the hub cannot be asked for it just now. It is no mistake of the user's: exit 1. */
public final class HubUnreachableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public HubUnreachableException(String message) {
        super(message);
    }
}
