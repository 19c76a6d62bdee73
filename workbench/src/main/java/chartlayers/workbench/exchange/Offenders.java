package chartlayers.workbench.exchange;

import chartlayers.scenes.InputException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Gathers all that is wrong with a user's items, so that one message says it and one round of mending is enough. */
final class Offenders {
    private static final int LONGEST_ID = 200;

    private final List<String> lines = new ArrayList<>();

    /** @param fault the file, and what is wrong with it */
    void add(String id, String fault) {
        String line = (id.isEmpty() ? "(no id)" : StringUtils.abbreviate(id, LONGEST_ID)) + ": " + fault;
        lines.add("  " + line.replaceAll("\\p{Cc}", "?"));
    }

    boolean any() {
        return !lines.isEmpty();
    }

    /** @param outcome such as "nothing was scored" */
    void refuse(String outcome) {
        if (any()) {
            throw new InputException(
                    outcome + ", because of " + (lines.size() == 1 ? "this fault" : "these " + lines.size() + " faults")
                            + ":\n" + String.join("\n", lines));
        }
    }
}
