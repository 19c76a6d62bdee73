package chartlayers.workbench.cli;

import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.studies.Studies;
import chartlayers.analyses.tables.UserTables;
import chartlayers.scenes.drawing.Layer;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.runs.Selection;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Asks a model a benchmark's questions. The same command again resumes.")
final class RunCommand implements Callable<Integer> {
    @Option(
            names = "--model",
            required = true,
            paramLabel = "SPEC",
            description = "random, first, onnx:HUB_NAME_OR_FOLDER or openai:MODEL@BASE_URL.")
    String spec;

    @Mixin
    ItemOptions items;

    @Option(names = "--style", paramLabel = "S", split = ",", description = "named or twin; both by default.")
    String[] styles = {};

    @Option(names = "--text-only", description = "The control: no image.")
    boolean textOnly;

    @Option(names = "--without", paramLabel = "LAYER", split = ",", description = "Leaves layers out of the image.")
    Layer[] without = {};

    @Option(names = "--rotate", description = "Asks each question at every rotation of its choices.")
    boolean rotate;

    @Option(names = "--prompt", paramLabel = "FILE", description = "A template with {image}, {question} and {choices}.")
    @Nullable
    Path prompt;

    @Mixin
    NamingOptions naming;

    @Mixin
    DecodingOptions decoding;

    @Mixin
    ModelOptions settings;

    @Mixin
    ScheduleOptions schedule;

    @Override
    public Integer call() {
        Selection selection = items.selection()
                .style(styles)
                .without(without)
                .decoding(decoding.decoding(Decoding.DEFAULT.maxTokens()))
                .options(naming.options(schedule.schedule()));
        selection = textOnly ? selection.textOnly() : selection;
        selection = rotate ? selection.rotated() : selection;
        selection = prompt == null
                ? selection
                : selection.prompt(UserTables.text(prompt).replace("\r\n", "\n").stripTrailing());
        selection.questions(); // A mistaken selection is refused before a model is downloaded.
        try (var model = Specs.model(spec, settings.options())) {
            QuestionRun run = selection.ask(model);
            Commands.print(rotate ? Studies.choiceOrder(run) : Studies.accuracy(run));
            return Commands.statusOf(run);
        }
    }
}
