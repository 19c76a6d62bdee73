package chartlayers.workbench.cli;

import chartlayers.workbench.runs.Selection;
import picocli.CommandLine.Option;

/** Narrows the items of a command that takes either questions or edits. */
final class KindOptions {
    @Option(names = "--style", paramLabel = "S", split = ",", description = "Only named, or only twin, questions.")
    String[] styles = {};

    @Option(
            names = "--category",
            paramLabel = "C",
            split = ",",
            description = "Only data, visual, text or layout edits.")
    String[] categories = {};

    @Option(names = "--subtype", paramLabel = "T", split = ",", description = "Only edits of these subtypes.")
    String[] subtypes = {};

    Selection narrow(Selection selection) {
        return selection.style(styles).category(categories).subtype(subtypes);
    }
}
