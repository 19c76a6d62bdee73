package chartlayers.workbench.loop;

import chartlayers.analyses.store.Keyed;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Runs a job on threads of this process. */
record Threads(int count) implements Scheduler {
    private static final int SECONDS_TO_STOP = 5;

    @Override
    public <I extends Keyed, R extends Record & Keyed> void run(
            Job<I, R> job, List<List<I>> charts, Path journals, Consumer<R> seen) {
        var waiting = new ConcurrentLinkedQueue<>(charts);
        var failure = new AtomicReference<Throwable>();
        Runnable worker = () -> {
            try (var journal = new Journal(journals)) {
                for (var items = waiting.poll(); items != null && failure.get() == null; items = waiting.poll()) {
                    job.work(items, row -> {
                        journal.append(row);
                        seen.accept(row);
                        // Another worker's failure stops this one only here, so that a reply on its way is kept.
                        if (failure.get() != null) {
                            throw new CancellationException();
                        }
                    });
                }
            } catch (Throwable e) {
                failure.compareAndSet(null, e);
            }
        };
        var pool = Executors.newCachedThreadPool(task -> {
            var thread = new Thread(task, "chartlayers-worker");
            thread.setDaemon(true);
            return thread;
        });
        try {
            for (int i = 0; i < Math.min(count, charts.size()); i++) {
                pool.execute(worker);
            }
            pool.shutdown();
            pool.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
        } catch (InterruptedException e) {
            failure.compareAndSet(null, new CancellationException("interrupted"));
        } finally {
            if (!pool.isTerminated()) {
                failure.compareAndSet(null, new CancellationException("interrupted"));
                pool.shutdownNow();
                try {
                    pool.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        }
        if (failure.get() instanceof Error error) {
            throw error;
        }
        if (failure.get() != null) {
            throw failure.get() instanceof RuntimeException e ? e : new IllegalStateException(failure.get());
        }
    }
}
