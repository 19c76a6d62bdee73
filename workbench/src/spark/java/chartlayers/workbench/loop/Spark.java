package chartlayers.workbench.loop;

import chartlayers.analyses.store.Keyed;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;

/** Runs a job on a Spark cluster that shares our file system. Spark schedules; the journals carry the results. */
record Spark(String master, @Nullable Integer cores) implements Scheduler {
    private static final Duration TO_CONNECT = Duration.ofSeconds(5);
    private static final Duration TO_REGISTER = Duration.ofSeconds(30);
    private static final Duration FOR_AN_EXECUTOR = Duration.ofSeconds(45);

    /** Enough tasks to keep a large cluster busy to the end, and few enough journals to list. */
    private static final int MOST_TASKS = 20_000;

    @Override
    public <I extends Keyed, R extends Record & Keyed> void run(
            Job<I, R> job, List<List<I>> charts, Path journals, Consumer<R> seen) {
        byte[] shipped = Shipment.pack(job);
        requireListening();
        Path permit = journals.resolve("permit-" + UUID.randomUUID());
        long deadline = System.nanoTime() + FOR_AN_EXECUTOR.toNanos();
        try (var spark = connect(configuration(job))) {
            Files.createFile(permit);
            // The tasks of a local master run here, where a second copy of the model would never be freed.
            SparkTask.UNPACKED.put(permit.toString(), job);
            CollectionAccumulator<SparkTask.Outcome<R>> outcomes = spark.sc().collectionAccumulator();
            Future<Void> work = spark.parallelize(charts, Math.min(charts.size(), MOST_TASKS))
                    .foreachPartitionAsync(new SparkTask<I, R>(shipped, permit.toString(), outcomes));
            RuntimeException failure = null;
            boolean staffed = master.startsWith("local");
            int reported = 0;
            for (boolean ended = false; !ended; ) {
                ended = hasEnded(work);
                var arrived = outcomes.value();
                for (var outcome : arrived.subList(reported, arrived.size())) {
                    outcome.rows().forEach(seen);
                    failure = failure != null ? failure : outcome.failure();
                }
                reported = arrived.size();
                if (failure != null) {
                    // Running tasks keep the replies on their way, and the others end at once.
                    Files.deleteIfExists(permit);
                }
                // The driver lists itself among the executors.
                staffed = staffed || spark.sc().statusTracker().getExecutorInfos().length > 1;
                if (!staffed && System.nanoTime() > deadline) {
                    throw new InputException(master + " gave no executor in " + FOR_AN_EXECUTOR.toSeconds()
                            + " s; check that it is a Spark " + spark.version()
                            + " master whose workers have free cores and memory");
                }
            }
            if (failure != null) {
                throw failure;
            }
        } catch (IOException e) {
            throw FileErrors.cannot("write " + permit, e);
        } finally {
            permit.toFile().delete();
            SparkTask.UNPACKED.remove(permit.toString());
        }
    }

    /** Spark waits a minute on a port where something else listens, such as the master's web page. */
    @SuppressWarnings("FutureReturnValueIgnored") // A context that comes too late is only closed.
    private JavaSparkContext connect(SparkConf configuration) {
        var connecting = CompletableFuture.supplyAsync(() -> new JavaSparkContext(configuration));
        try {
            return connecting.get(TO_REGISTER.toSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException | ExecutionException e) {
            connecting.thenAccept(JavaSparkContext::close);
            throw new InputException(
                    e instanceof TimeoutException
                            ? master + " does not answer as a Spark master; its port is usually 7077"
                            : "cannot start on " + master + ": " + firstLineOfCause(e),
                    e);
        } catch (InterruptedException e) {
            connecting.thenAccept(JavaSparkContext::close);
            throw new CancellationException("interrupted");
        }
    }

    private static String firstLineOfCause(Exception e) {
        return String.valueOf(Throwables.getRootCause(e).getMessage())
                .lines()
                .findFirst()
                .orElse("");
    }

    private boolean hasEnded(Future<Void> work) {
        try {
            work.get(200, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (InterruptedException e) {
            throw new CancellationException("interrupted");
        } catch (ExecutionException e) {
            throw new InputException(
                    "the workers of " + master
                            + " could not run the job; they need this build of ChartLayers at the same path. "
                            + firstLineOfCause(e),
                    e);
        }
    }

    /** Spark itself would try an absent master for a minute. */
    private void requireListening() {
        if (master.matches("local(\\[(\\d+|\\*)])?")) {
            return;
        }
        if (!master.matches("spark://[\\w.-]+:\\d{1,5}(,[\\w.-]+:\\d{1,5})*")) {
            throw new InputException("a Spark master is spark://HOST:PORT or local[N], not \"" + master + "\"");
        }
        var causes = new ArrayList<String>();
        for (String address : master.substring("spark://".length()).split(",", -1)) {
            int colon = address.lastIndexOf(':');
            try (var socket = new Socket()) {
                socket.connect(
                        new InetSocketAddress(
                                address.substring(0, colon), Integer.parseInt(address.substring(colon + 1))),
                        (int) TO_CONNECT.toMillis());
                return;
            } catch (IOException | IllegalArgumentException e) {
                causes.add(e.getMessage());
            }
        }
        throw new InputException("cannot reach the Spark master " + master + ": " + String.join("; ", causes));
    }

    /** Any {@code spark.*} system property wins. No key is in it: workers read theirs from their own environment. */
    private SparkConf configuration(Job<?, ?> job) {
        var configuration = new SparkConf()
                .setMaster(master)
                .setAppName("ChartLayers: " + job.title())
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                .setIfMissing(
                        "spark.executor.extraJavaOptions",
                        "-Djava.awt.headless=true -Dfile.encoding=UTF-8 -XX:+UseParallelGC");
        return cores == null ? configuration : configuration.set("spark.cores.max", cores.toString());
    }
}
