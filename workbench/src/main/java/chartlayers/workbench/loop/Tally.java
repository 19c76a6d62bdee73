package chartlayers.workbench.loop;

import chartlayers.analyses.store.Keyed;
import chartlayers.workbench.progress.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;

/** Turns finished rows into progress a few times a second, and never makes a worker wait. */
final class Tally<R extends Record & Keyed> implements AutoCloseable {
    private static final long NANOS_BETWEEN_UPDATES = 200_000_000;

    private final Job<?, R> job;
    private final Progress progress;
    private final List<R> rows;
    private final Queue<R> arrived = new ConcurrentLinkedQueue<>();
    private final ReentrantLock updating = new ReentrantLock();
    private volatile long due = System.nanoTime();

    Tally(Job<?, R> job, List<R> earlier, int total) {
        this.job = job;
        this.rows = new ArrayList<>(earlier);
        this.progress = Progress.start(job.title(), Progress.Unit.ITEMS, earlier.size(), total);
    }

    void add(R row) {
        arrived.add(row);
        if (System.nanoTime() - due >= 0) {
            update();
        }
    }

    private void update() {
        if (updating.tryLock()) {
            try {
                for (R row = arrived.poll(); row != null; row = arrived.poll()) {
                    rows.add(row);
                }
                progress.update(rows.size(), job.summary(rows));
                due = System.nanoTime() + NANOS_BETWEEN_UPDATES;
            } finally {
                updating.unlock();
            }
        }
    }

    @Override
    public void close() {
        update();
        progress.close();
    }
}
