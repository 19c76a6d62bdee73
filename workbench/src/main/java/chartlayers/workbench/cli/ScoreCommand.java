package chartlayers.workbench.cli;

import chartlayers.workbench.exchange.ScoreManifest;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "score", description = "Scores any edited images against their references.")
final class ScoreCommand implements Runnable {
    @Parameters(
            paramLabel = "MANIFEST.csv",
            description = "Columns id, input, reference and prediction, with paths relative to this file.")
    Path manifest;

    @Option(names = "--out", paramLabel = "SCORES.csv", description = "Where to write; by default, standard output.")
    @Nullable
    Path out;

    @Option(
            names = "--stretch",
            description = "Stretch predictions of another size back, instead of cropping or padding.")
    boolean stretch;

    @Mixin
    ScheduleOptions schedule;

    @Override
    public void run() {
        var rows = ScoreManifest.of(manifest).on(schedule.schedule());
        rows = stretch ? rows.stretched() : rows;
        System.out.print(out == null ? rows.score().csv() : rows.scoreTo(out) + "\n");
    }
}
