package chartlayers.workbench.shell;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** The statements that have worked, as a script. */
final class Transcript {
    private final StringBuilder script = new StringBuilder();
    private final Set<Path> saved = new HashSet<>();

    void add(Statement statement) {
        script.append(statement.kind() == Statement.Kind.CHAINED ? "    " : "")
                .append(statement.text())
                .append('\n');
    }

    /** Replaces a file only if it was saved from here before, or by force. */
    void save(Path file, boolean force) {
        if (Files.exists(file) && !force && !saved.contains(file)) {
            throw new InputException(file + " exists; to replace it, type /save -f " + file);
        }
        try {
            saved.add(Files.writeString(file, script));
        } catch (IOException e) {
            throw FileErrors.refused("write " + file, e);
        }
    }

    @Override
    public String toString() {
        return script.toString();
    }
}
