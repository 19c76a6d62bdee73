package chartlayers.workbench.progress;

import java.time.Duration;
import org.apache.commons.lang3.StringUtils;

/** A line on standard error: redrawn in place on a terminal, and written now and then to a log. */
final class TerminalProgress implements Progress {
    private static final int WIDTH = Integer.getInteger("chartlayers.columns", 200) - 1;
    private static final boolean IN_PLACE = Boolean.getBoolean("chartlayers.terminal");
    private static final long NANOS_BETWEEN_LINES =
            Duration.ofMillis(IN_PLACE ? 100 : 15_000).toNanos();
    private static final int BAR = 20;

    private static volatile boolean lineIsOpen;

    static {
        // Ctrl-C would otherwise leave the shell's prompt on our line, and the user wondering what was lost.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (lineIsOpen) {
                System.err.println("\nStopped. The same command again finishes the job.");
            }
        }));
    }

    private final String task;
    private final Pace pace;
    private long done;
    private String note = "";
    private long lastLine = System.nanoTime();

    TerminalProgress(String task, Unit unit, long done, long total) {
        this.task = task;
        this.pace = new Pace(unit, done, total, System.nanoTime());
        this.done = done;
        if (IN_PLACE) {
            print();
        }
    }

    @Override
    public synchronized void update(long nowDone, String newNote) {
        done = nowDone;
        note = newNote;
        if (System.nanoTime() - lastLine >= NANOS_BETWEEN_LINES) {
            print();
        }
    }

    @Override
    public synchronized void close() {
        print();
        if (IN_PLACE) {
            System.err.println();
            lineIsOpen = false;
        }
    }

    private void print() {
        lastLine = System.nanoTime();
        int filled = (int) (BAR * pace.share(done));
        String words = pace.describe(done, lastLine) + (note.isEmpty() ? "" : ", " + note);
        String bar = "━".repeat(filled) + "╌".repeat(BAR - filled);
        if (IN_PLACE) {
            lineIsOpen = true;
            boolean roomy = task.length() + BAR + words.length() + 2 <= WIDTH;
            System.err.print(
                    "\r" + StringUtils.left(task + (roomy ? " " + bar + " " : ": ") + words, WIDTH) + "\033[K");
        } else {
            System.err.println(task + ": " + words);
        }
    }
}
