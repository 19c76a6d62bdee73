package chartlayers.workbench.shell;

import chartlayers.scenes.InputException;
import chartlayers.workbench.shell.display.View;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Why a statement did not finish, as a short message and the places in the user's own source. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String name;
    private final int status;
    private final transient List<Place> places;

    private Failure(String name, String message, int status, List<Place> places, @Nullable Throwable cause) {
        // JShell's wrapper classes show in messages about null variables and the user's own types.
        super(View.printable(message.replaceAll("REPL\\.\\$JShell\\$\\w+[.$]?", "")), cause, false, false);
        this.name = name;
        this.status = status;
        this.places = places;
    }

    /** Source that cannot be run as it stands. */
    static Failure mistake(String message, Place place) {
        return new Failure("Error", message, 2, List.of(place), null);
    }

    static Failure thrown(Throwable thrown, List<Place> places) {
        if (thrown instanceof InputException) {
            return new Failure("Error", Objects.toString(thrown.getMessage()), 2, places, thrown);
        }
        // An exception that was given only a cause takes that for its message. One with words of its own keeps them.
        boolean wrapper = thrown.getMessage() == null
                || (thrown instanceof UncheckedIOException
                        && thrown.getMessage().equals(String.valueOf(thrown.getCause())));
        Throwable told = wrapper ? Objects.requireNonNullElse(thrown.getCause(), thrown) : thrown;
        return new Failure(told.getClass().getSimpleName(), Objects.toString(told.getMessage(), ""), 1, places, thrown);
    }

    static Failure interrupted() {
        return new Failure("Interrupted", "your variables are kept", 130, List.of(), null);
    }

    /** A word for its kind: {@code Error} for the user's mistakes, else the exception's name. */
    public String name() {
        return name;
    }

    /** The exit status of a script that it stops. */
    public int status() {
        return status;
    }

    /** What to tell the user: the headline, then the marked source, innermost call first. */
    public List<String> lines() {
        String message = Objects.toString(getMessage(), "");
        return Stream.concat(
                        Stream.of(message.isEmpty() ? name : name + ": " + message),
                        places.stream().flatMap(place -> place.marked().stream().map(View::printable)))
                .toList();
    }
}
