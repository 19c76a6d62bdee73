package chartlayers.workbench.loop;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.Result;
import chartlayers.scenes.InputException;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunLoopTest {
    record Task(String id) implements Keyed {}

    record Done(String id, String status, String value) implements Result {}

    record Work(Function<String, Done> step) implements Job<Task, Done> {
        @Override
        public String title() {
            return "Working";
        }

        @Override
        public Class<Done> rowType() {
            return Done.class;
        }

        @Override
        public String chartOf(Task item) {
            return item.id().substring(0, 1);
        }

        @Override
        public void work(List<Task> items, Consumer<Done> done) {
            items.forEach(item -> done.accept(step.apply(item.id())));
        }
    }

    private static final List<Task> TASKS =
            IntStream.range(10, 40).mapToObj(i -> new Task("" + i)).toList();

    @TempDir
    Path folder;

    private final ConcurrentLinkedQueue<String> asked = new ConcurrentLinkedQueue<>();

    private List<Done> complete(int jobs, Function<String, Done> step) {
        asked.clear();
        try (var loop = RunLoop.lock(folder)) {
            var work = new Work(id -> {
                asked.add(id);
                return step.apply(id);
            });
            return loop.complete(work, TASKS, List.of(), Schedule.DEFAULT.withJobs(jobs));
        }
    }

    private static Done ok(String id) {
        return new Done(id, Result.OK, "line\nbreak " + id);
    }

    private static Function<String, Done> stoppingAt(String last) {
        return id -> {
            if (id.equals(last)) {
                throw new InputException("wrong key");
            }
            return ok(id);
        };
    }

    @Test
    void rowsComeInTheItemsOrderWithAnyNumberOfThreads() {
        assertThat(complete(5, RunLoopTest::ok))
                .isEqualTo(TASKS.stream().map(task -> ok(task.id())).toList());
    }

    @Test
    void aStoppedJobGoesOnPastATornLine() throws IOException {
        assertThatThrownBy(() -> complete(1, stoppingAt("37"))).hasMessage("wrong key");
        Files.writeString(Journal.in(folder.resolve(".journals")).get(0), "{\"id\":\"37\",\"status\":\"o", APPEND);
        assertThat(complete(1, RunLoopTest::ok)).hasSize(30);
        assertThat(asked).containsExactly("37", "38", "39");
    }

    @Test
    void onlyRequestsWithNoReplyAreTriedAgain() {
        complete(2, id -> id.equals("22") ? new Done(id, Result.failed("timed out"), "") : ok(id));
        assertThat(complete(2, RunLoopTest::ok)).allMatch(Result::replied);
        assertThat(asked).containsExactly("22");
    }

    @Test
    void theFirstReplyWins() throws IOException {
        try (var journal = new Journal(Files.createDirectory(folder.resolve(".journals")))) {
            journal.append(new Done("10", Result.OK, "first"));
            journal.append(new Done("10", Result.OK, "second"));
            journal.append(new Done("10", Result.failed("late"), ""));
        }
        assertThat(complete(1, RunLoopTest::ok).get(0).value()).isEqualTo("first");
    }

    @Test
    void aReplyInFlightIsKeptWhenAnotherWorkerFails() {
        var inFlight = new CountDownLatch(1);
        var failing = new CountDownLatch(1);
        assertThatThrownBy(() -> complete(2, id -> {
                    if (id.startsWith("1")) {
                        Uninterruptibles.awaitUninterruptibly(inFlight);
                        failing.countDown();
                        throw new InputException("wrong key");
                    }
                    inFlight.countDown();
                    Uninterruptibles.awaitUninterruptibly(failing);
                    return ok(id);
                }))
                .hasMessage("wrong key");
        complete(1, RunLoopTest::ok);
        assertThat(asked).contains("10").doesNotContain("20");
    }

    @Test
    void anInterruptStopsTheWorkersAndLosesNothing() {
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> complete(1, id -> {
                    if (id.equals("15")) {
                        caller.interrupt();
                        try {
                            new CountDownLatch(1).await();
                        } catch (InterruptedException e) {
                            throw new CancellationException();
                        }
                    }
                    return ok(id);
                }))
                .isInstanceOf(CancellationException.class);
        complete(1, RunLoopTest::ok);
        assertThat(asked).hasSize(25).startsWith("15");
    }

    @Test
    void twoCommandsCannotShareAFolder() {
        try (var first = RunLoop.lock(folder)) {
            assertThatThrownBy(() -> RunLoop.lock(folder)).hasMessageContaining("another command is working");
            first.discardIfVacant();
        }
        assertThat(folder).doesNotExist();
    }
}
