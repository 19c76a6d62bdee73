package chartlayers.workbench.runs;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.InputException;
import chartlayers.workbench.loop.Job;
import chartlayers.workbench.loop.RunLoop;
import chartlayers.workbench.loop.Schedule;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Begins or resumes a run in its folder: {@code run.json} first, then the loop, then {@code results.arrow}. */
public final class Runs {
    private Runs() {}

    /** Where a benchmark keeps the run. A name made from the identity lets the same command find it again. */
    public static Path folder(BenchmarkFolder benchmark, RunInfo info, @Nullable String name) {
        return benchmark.path().resolve(BenchmarkFolder.RUNS).resolve(name != null ? name : nameOf(info));
    }

    private static String nameOf(RunInfo info) {
        String words = StringUtils.left(info.bareModelName(), 50) + info.variant();
        String name = words.toLowerCase(Locale.ROOT) + "-" + Run.hashOf(info);
        return name.replaceAll("[^a-z0-9.@]+", "-").replaceAll("^[-.@]+", "");
    }

    /** Gives every item a result. If it is stopped, what it has is published, and the same call goes on from there. */
    public static <I extends Keyed, R extends Record & Result> RunFolder drive(
            Path folder, RunInfo info, Job<I, R> job, List<I> items, Schedule schedule) {
        if (!RunFolder.isRun(folder) && !RunLoop.isVacant(folder)) {
            throw new InputException(folder + " holds files that are not a run's; choose another name");
        }
        try (var loop = RunLoop.lock(folder)) {
            var run = new RunFolder(folder, RunFolder.isRun(folder) ? resumed(RunFolder.open(folder), info) : info);
            StoredFiles.publishJson(folder.resolve(RunInfo.FILE), run.info());
            KeptImages.removeUnfinished(folder);
            List<R> published = run.results(job.rowType());
            try {
                List<R> rows = loop.complete(job, items, published, schedule);
                if (!rows.equals(published)) {
                    publish(folder, job, rows);
                } else if (!info.baseline()) {
                    System.err.println("Run " + run.name() + " was finished already; these are its stored results.");
                }
                loop.discardJournals();
            } catch (RuntimeException stop) {
                try {
                    keep(loop, folder, job, loop.rowsSoFar(job, items, published));
                } catch (RuntimeException alsoFailed) {
                    stop.addSuppressed(alsoFailed); // The journals still hold the rows.
                }
                throw stop;
            }
            return run;
        }
    }

    /** A run that was stopped before it stored anything, as by a wrong key, leaves nothing behind. */
    private static <R extends Record & Result> void keep(RunLoop loop, Path folder, Job<?, R> job, List<R> rows) {
        if (!rows.isEmpty()) {
            publish(folder, job, rows);
        }
        loop.discardJournals();
        String[] visible = folder.toFile().list((parent, name) -> !name.startsWith("."));
        if (visible != null
                && visible.length == 1
                && folder.resolve(RunInfo.FILE).toFile().delete()) {
            loop.discardIfVacant();
        }
    }

    private static <R extends Record & Result> void publish(Path folder, Job<?, R> job, List<R> rows) {
        StoredFiles.publishRows(folder.resolve(RunFolder.RESULTS), job.rowType(), rows);
    }

    /** The stored description with any new tags, provided that the identity is the same. */
    private static RunInfo resumed(RunFolder stored, RunInfo asked) {
        var before = stored.info().identity();
        var now = asked.identity();
        var parts = new TreeSet<>(before.keySet());
        parts.addAll(now.keySet());
        String differences = parts.stream()
                .filter(part -> !Objects.equals(before.get(part), now.get(part)))
                .map(part -> part + " was " + brief(before.get(part)) + " and is now " + brief(now.get(part)))
                .collect(joining("; "));
        if (!differences.isEmpty()) {
            throw new InputException("run " + stored.name() + " cannot be resumed: its " + differences
                    + ". Use the earlier settings, or another name or folder");
        }
        return stored.info().withTags(asked.tags());
    }

    private static String brief(@Nullable String value) {
        return value == null
                ? "not set"
                : '"' + StringUtils.abbreviateMiddle(StringUtils.normalizeSpace(value), "...", 70) + '"';
    }
}
