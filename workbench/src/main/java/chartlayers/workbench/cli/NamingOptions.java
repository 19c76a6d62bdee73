package chartlayers.workbench.cli;

import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.runs.RunOptions;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that makes a run. */
final class NamingOptions {
    @Option(names = "--name", paramLabel = "RUN", description = "The run's name; by default made from its identity.")
    @Nullable
    String name;

    @Option(names = "--tag", paramLabel = "KEY=VALUE", description = "Kept with the run, such as step=2000.")
    Map<String, String> tags = new HashMap<>();

    RunOptions options(Schedule schedule) {
        return new RunOptions(name, tags, schedule);
    }
}
