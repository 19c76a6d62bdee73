package chartlayers.workbench.shell;

import java.util.List;

/** What could replace the source from {@code start} up to the cursor. */
public record Completions(int start, List<String> options) {}
