package chartlayers.workbench.cli;

import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.studies.Studies;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.runs.Selection;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "edit", description = "Has an editor make a benchmark's edits, and scores them. It resumes too.")
final class EditCommand implements Callable<Integer> {
    @Option(
            names = "--editor",
            required = true,
            paramLabel = "SPEC",
            description = "no-edit, perfect, perfect@WxH, onnx:FOLDER or openai:MODEL@BASE_URL.")
    String spec;

    @Mixin
    ItemOptions items;

    @Option(names = "--category", paramLabel = "C", split = ",", description = "data, visual, text or layout.")
    String[] categories = {};

    @Option(names = "--subtype", paramLabel = "T", split = ",", description = "Only these subtypes.")
    String[] subtypes = {};

    @Mixin
    NamingOptions naming;

    @Mixin
    ModelOptions settings;

    @Mixin
    ScheduleOptions schedule;

    @Override
    public Integer call() {
        Selection selection =
                items.selection().category(categories).subtype(subtypes).options(naming.options(schedule.schedule()));
        try (var editor = Specs.editor(spec, settings.options())) {
            EditRun run = selection.edit(editor);
            Commands.print(Studies.editors(run));
            return Commands.statusOf(run);
        }
    }
}
