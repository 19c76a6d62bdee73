package chartlayers.workbench.cli;

import chartlayers.workbench.loop.Schedule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that uses the run loop. */
final class ScheduleOptions {
    @Option(names = "--jobs", paramLabel = "N", description = "Threads, or requests in flight.")
    @Nullable
    Integer jobs;

    @Option(names = "--master", paramLabel = "URL", description = "A Spark cluster that shares this file system.")
    @Nullable
    String master;

    Schedule schedule() {
        return new Schedule(jobs, master);
    }
}
