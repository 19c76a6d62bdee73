package chartlayers.workbench.progress;

import java.time.Duration;
import java.util.function.Supplier;

/** One long task's progress, wherever the user is looking. Safe to call from several threads. */
public final class Progress implements AutoCloseable {
    private static final Duration BETWEEN_REDRAWS = Duration.ofMillis(150);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(15);

    private static volatile Supplier<Display> displays = TerminalProgress::new;

    private final Display display = displays.get();
    private final String task;
    private final Pace pace;
    private long done;
    private String note = "";
    private long lastShown = System.nanoTime();

    public enum Unit {
        ITEMS,
        BYTES
    }

    /** The place where one task's progress is shown. */
    public interface Display {
        /** Whether each showing replaces the last, rather than add a line to a log. */
        boolean inPlace();

        void show(String task, double share, String words);

        /** Nothing more will be shown. */
        default void end() {}
    }

    private Progress(String task, Unit unit, long done, long total) {
        this.task = task;
        this.pace = new Pace(unit, done, total, System.nanoTime());
        this.done = done;
        if (display.inPlace()) {
            show();
        }
    }

    /** Starts showing a task of {@code total} items or bytes, of which {@code done} were finished earlier. */
    public static Progress start(String task, Unit unit, long done, long total) {
        return new Progress(task, unit, done, total);
    }

    /** Sends all later progress to other displays, such as a notebook's. */
    public static void showOn(Supplier<Display> others) {
        displays = others;
    }

    /** Says how much is done in all, with a short note such as the accuracy so far. */
    public synchronized void update(long nowDone, String newNote) {
        done = nowDone;
        note = newNote;
        if (System.nanoTime() - lastShown >= (display.inPlace() ? BETWEEN_REDRAWS : BETWEEN_LINES).toNanos()) {
            show();
        }
    }

    @Override
    public synchronized void close() {
        show();
        display.end();
    }

    private void show() {
        lastShown = System.nanoTime();
        display.show(task, pace.share(done), pace.describe(done, lastShown) + (note.isEmpty() ? "" : ", " + note));
    }
}
