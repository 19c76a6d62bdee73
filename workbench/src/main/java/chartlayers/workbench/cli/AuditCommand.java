package chartlayers.workbench.cli;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.studies.Audit;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.review.Auditor;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "audit", description = "Has a vision-language model review a sample of 100 questions. Resumes.")
final class AuditCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "DIR", description = "The benchmark.")
    Path folder;

    @Option(names = "--model", required = true, paramLabel = "SPEC", description = "Such as openai:MODEL@BASE_URL.")
    String spec;

    @Mixin
    DecodingOptions decoding;

    @Mixin
    ModelOptions settings;

    @Mixin
    ScheduleOptions schedule;

    @Override
    public Integer call() {
        var benchmark = BenchmarkFolder.open(folder);
        try (var model = Specs.model(spec, settings.options())) {
            var how = decoding.decoding(Auditor.DECODING.maxTokens());
            Audit audit = Auditor.audit(benchmark, model, how, schedule.schedule());
            Commands.print(audit.summary());
            System.out.println();
            Commands.print(audit.flagged());
            return Commands.statusOf(audit.folder(), audit.results());
        }
    }
}
