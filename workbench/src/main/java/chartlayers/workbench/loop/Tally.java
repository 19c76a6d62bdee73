package chartlayers.workbench.loop;

import chartlayers.analyses.store.Keyed;
import chartlayers.workbench.progress.Progress;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collector;

/** Turns finished rows into progress a few times a second, and never makes a worker wait. */
final class Tally<R extends Record & Keyed> implements AutoCloseable {
    private static final long NANOS_BETWEEN_UPDATES = 200_000_000;

    private final Progress progress;
    private final Summary<R, ?> summary;
    private final Queue<R> arrived = new ConcurrentLinkedQueue<>();
    private final ReentrantLock updating = new ReentrantLock();
    private volatile long due = System.nanoTime();

    Tally(Job<?, R> job, List<R> earlier, int total) {
        this.summary = new Summary<>(job.summary());
        earlier.forEach(summary::add);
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
                    summary.add(row);
                }
                progress.update(summary.count, summary.words());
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

    /** A job's summary, part of the way through its rows. */
    private static final class Summary<R, A> {
        private final Collector<R, A, String> collector;
        private final A totals;
        private int count;

        Summary(Collector<R, A, String> collector) {
            this.collector = collector;
            this.totals = collector.supplier().get();
        }

        void add(R row) {
            collector.accumulator().accept(totals, row);
            count++;
        }

        String words() {
            return count == 0 ? "" : collector.finisher().apply(totals);
        }
    }
}
