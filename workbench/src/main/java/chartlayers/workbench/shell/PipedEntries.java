package chartlayers.workbench.shell;

import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Gathers piped lines into whole statements, looking ahead only at lines that have already come. */
final class PipedEntries {
    private final BufferedReader in;
    private final Session session;
    private @Nullable String ahead;

    PipedEntries(BufferedReader in, Session session) {
        this.in = in;
        this.session = session;
    }

    /** Null at the end of the input. */
    @Nullable
    String next() throws IOException {
        String first = take();
        if (first == null) {
            return null;
        }
        var entry = new StringBuilder(first.replace("\uFEFF", ""));
        while (continued() || !session.isComplete(entry.toString())) {
            String line = take();
            if (line == null) {
                break;
            }
            entry.append('\n').append(line);
        }
        return entry.toString();
    }

    /** Whether the next line is here and starts with a dot or the like, or is a comment, which may stand before one. */
    private boolean continued() throws IOException {
        if (ahead == null && in.ready()) {
            ahead = in.readLine();
        }
        return ahead != null && (Statement.continues(ahead) || Token.code(ahead).isEmpty());
    }

    private @Nullable String take() throws IOException {
        String line = ahead == null ? in.readLine() : ahead;
        ahead = null;
        return line;
    }
}
