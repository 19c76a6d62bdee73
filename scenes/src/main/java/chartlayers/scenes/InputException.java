package chartlayers.scenes;

/** A mistake in what the user typed or supplied. Its message alone tells them what to mend; commands exit 2. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }
}
