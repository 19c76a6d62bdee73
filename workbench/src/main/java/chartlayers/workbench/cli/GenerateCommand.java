package chartlayers.workbench.cli;

import chartlayers.workbench.generate.Generation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "generate", description = "Writes a benchmark, or finishes one that was interrupted.")
final class GenerateCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    Path folder;

    @Option(
            names = "--charts-per-paradigm",
            paramLabel = "N",
            description = "Counted before --split (default: 200, the paper's scale).")
    @Nullable
    Integer charts;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same bytes (default: 0).")
    long seed;

    @Option(names = "--paradigm", paramLabel = "P", split = ",", description = "Only these paradigms (default: all).")
    String[] paradigms = {};

    @Option(names = "--split", paramLabel = "S", split = ",", description = "Only these of train, validation and test.")
    String[] splits = {};

    @Option(names = "--no-edits", description = "Leaves out the edits.")
    boolean noEdits;

    @Option(names = "--no-twins", description = "Leaves out the twin questions.")
    boolean noTwins;

    @Option(
            names = "--hold-out",
            paramLabel = "KIND=NAME",
            description = "Keeps a paradigm, theme, topic or wording for the test split alone, such as paradigm=radar.")
    String[] heldOut = {};

    @Mixin
    ScheduleOptions schedule;

    @Override
    public void run() {
        var generation = Generation.in(folder).seed(seed).holdOut(heldOut).schedule(schedule.schedule());
        generation = charts == null ? generation : generation.chartsPerParadigm(charts);
        generation = paradigms.length == 0 ? generation : generation.paradigms(paradigms);
        generation = splits.length == 0 ? generation : generation.splits(splits);
        generation = noEdits ? generation.noEdits() : generation;
        generation = noTwins ? generation.noTwins() : generation;
        System.out.println(generation.write());
    }
}
