package chartlayers.workbench.cli;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.review.Rewording;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "reword", description = "Has a language model reword a benchmark's items into a new one. Resumes.")
final class RewordCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "DIR", description = "The benchmark.")
    Path folder;

    @Parameters(index = "1", paramLabel = "NEW", description = "The folder of the reworded one.")
    String target;

    @Option(names = "--model", required = true, paramLabel = "SPEC", description = "Such as openai:MODEL@BASE_URL.")
    String spec;

    @Option(names = "--split", paramLabel = "S", split = ",", description = "train, validation, test (default) or all.")
    String[] splits = {"test"};

    @Mixin
    DecodingOptions decoding;

    @Mixin
    ModelOptions settings;

    @Mixin
    ScheduleOptions schedule;

    @Override
    public void run() {
        var source = BenchmarkFolder.open(folder);
        try (var model = Specs.model(spec, settings.options())) {
            var how = decoding.decoding(Rewording.DECODING.maxTokens());
            System.out.println(new Rewording(source, model, List.of(splits), how, schedule.schedule()).into(target));
        }
    }
}
