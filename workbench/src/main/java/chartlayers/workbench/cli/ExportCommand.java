package chartlayers.workbench.cli;

import chartlayers.workbench.exchange.Export;
import chartlayers.workbench.runs.Selection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Writes questions or edits for another harness, or for fine-tuning.")
final class ExportCommand implements Runnable {
    @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "A new or empty folder.")
    String out;

    @Option(names = "--edits", description = "The edits, not the questions.")
    boolean edits;

    @Mixin
    ItemOptions items;

    @Mixin
    KindOptions kinds;

    @Option(names = "--answers", description = "With the gold replies, or the reference images.")
    boolean answers;

    @Option(names = "--fine-tune", description = "With answers, and the train split unless another is named.")
    boolean fineTune;

    @Option(names = "--boxes", description = "With the box of the element asked about, or of the changed pixels.")
    boolean boxes;

    @Option(names = "--masks", description = "With the same as an image.")
    boolean masks;

    @Spec
    CommandSpec command;

    @Override
    public void run() {
        Selection selection = kinds.narrow(items.selection());
        boolean splitNamed = command.commandLine().getParseResult().hasMatchedOption("--split");
        Export export = Export.of(fineTune && !splitNamed ? selection.split("train") : selection);
        export = answers || fineTune ? export.withAnswers() : export;
        export = boxes ? export.withBoxes() : export;
        export = masks ? export.withMasks() : export;
        System.out.println(edits ? export.edits(out) : export.questions(out));
    }
}
