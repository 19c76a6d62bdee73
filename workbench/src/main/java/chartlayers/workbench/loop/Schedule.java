package chartlayers.workbench.loop;

import chartlayers.scenes.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Where a job runs. It never changes the result, so it may differ between resumptions.
 *
 * @param jobs threads, or requests in flight; null leaves it to the work
 * @param master the URL of a Spark cluster; null runs in this process
 */
public record Schedule(@Nullable Integer jobs, @Nullable String master) {
    public static final Schedule DEFAULT = new Schedule(null, null);

    private static final int MOST_JOBS = 1024;

    public Schedule {
        if (jobs != null && (jobs < 1 || jobs > MOST_JOBS)) {
            throw new InputException("jobs must be from 1 to " + MOST_JOBS + ", not " + jobs);
        }
    }

    public Schedule withJobs(int count) {
        return new Schedule(count, master);
    }

    public Schedule withMaster(String url) {
        return new Schedule(jobs, url);
    }

    /** Takes this many threads in place of one for each core, unless the user chose a number or a cluster. */
    public Schedule preferring(int count) {
        return jobs == null && master == null ? withJobs(count) : this;
    }

    Scheduler scheduler() {
        if (master == null) {
            return new Threads(jobs == null ? Runtime.getRuntime().availableProcessors() : jobs);
        }
        try {
            Class.forName("org.apache.spark.SparkConf");
            return Class.forName("chartlayers.workbench.loop.Spark")
                    .asSubclass(Scheduler.class)
                    .getDeclaredConstructor(String.class, Integer.class)
                    .newInstance(master, jobs);
        } catch (ReflectiveOperationException e) {
            throw new InputException("this build has no Spark; in a clone, run: ./chartlayers build spark", e);
        }
    }
}
