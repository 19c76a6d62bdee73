package chartlayers.workbench.generate;

import chartlayers.scenes.paradigms.Paradigm;
import chartlayers.scenes.paradigms.Paradigms;
import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.runs.Benchmark;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The settings of a benchmark, and the call that writes it: {@code generate("bench").chartsPerParadigm(20).write()}. It
 * is immutable, and starts at the paper's scale: 200 charts of each built-in paradigm, with twins and edits.
 */
public final class Generation {
    private final Path folder;
    private final Plan plan;
    private final Schedule schedule;

    private Generation(Path folder, Plan plan, Schedule schedule) {
        this.folder = folder;
        this.plan = plan;
        this.schedule = schedule;
    }

    /** A benchmark that is to be written in a new or empty folder. */
    public static Generation in(Path folder) {
        return new Generation(folder, Plan.paper(), Schedule.DEFAULT);
    }

    /** With this many charts of each paradigm, counted before {@link #splits} leaves any out. */
    public Generation chartsPerParadigm(int count) {
        return with(new Plan(
                plan.seed(), count, plan.paradigms(), plan.splits(), plan.edits(), plan.twins(), plan.holdOut()));
    }

    /** With another seed; the default is 0. */
    public Generation seed(long seed) {
        return with(new Plan(
                seed, plan.charts(), plan.paradigms(), plan.splits(), plan.edits(), plan.twins(), plan.holdOut()));
    }

    /** With only these built-in paradigms, such as {@code paradigms("line", "area")}. */
    public Generation paradigms(String... names) {
        return paradigms(Stream.of(names).distinct().map(Paradigms::named).toList());
    }

    /** With only these paradigms: your own, or built-in ones with a setting changed. */
    public Generation paradigms(Paradigm... paradigms) {
        return paradigms(List.of(paradigms));
    }

    /** With only these paradigms. */
    public Generation paradigms(List<Paradigm> paradigms) {
        return with(new Plan(
                plan.seed(), plan.charts(), paradigms, plan.splits(), plan.edits(), plan.twins(), plan.holdOut()));
    }

    /** With only the charts of these splits: {@code train}, {@code validation} or {@code test}. */
    public Generation splits(String... splits) {
        return with(new Plan(
                plan.seed(),
                plan.charts(),
                plan.paradigms(),
                List.of(splits),
                plan.edits(),
                plan.twins(),
                plan.holdOut()));
    }

    /** Without edits, which are most of the time and the disk space. */
    public Generation noEdits() {
        return with(new Plan(
                plan.seed(), plan.charts(), plan.paradigms(), plan.splits(), false, plan.twins(), plan.holdOut()));
    }

    /** Without twin questions. */
    public Generation noTwins() {
        return with(new Plan(
                plan.seed(), plan.charts(), plan.paradigms(), plan.splits(), plan.edits(), false, plan.holdOut()));
    }

    /**
     * With paradigms, themes, topics or wordings kept for the test split alone, such as
     * {@code holdOut("paradigm=radar,pie", "wording=legend-2")}.
     */
    public Generation holdOut(String... things) {
        HoldOut more = plan.holdOut().and(things);
        return with(new Plan(
                plan.seed(), plan.charts(), plan.paradigms(), plan.splits(), plan.edits(), plan.twins(), more));
    }

    /** On this many threads; the default is one for each core. The result is the same. */
    public Generation jobs(int count) {
        return schedule(schedule.withJobs(count));
    }

    /** On a Spark cluster that shares this file system. The result is the same. */
    public Generation master(String url) {
        return schedule(schedule.withMaster(url));
    }

    /** With both threads and cluster chosen. */
    public Generation schedule(Schedule other) {
        return new Generation(folder, plan, other);
    }

    /** Writes the benchmark, finishes it if it was interrupted, or just opens it if it is complete. */
    public Benchmark write() {
        new BenchmarkWriter(folder, plan).write(schedule);
        return Benchmark.open(folder);
    }

    @Override
    public String toString() {
        return plan.charts() + " charts of each of " + plan.paradigms().size() + " paradigms, for " + folder
                + "; write() makes them";
    }

    private Generation with(Plan other) {
        return new Generation(folder, other, schedule);
    }
}
