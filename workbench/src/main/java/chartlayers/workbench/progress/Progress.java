package chartlayers.workbench.progress;

/** One long task's progress, wherever the user is looking. Safe to call from several threads. */
public interface Progress extends AutoCloseable {
    /** Says how much is done in all, with a short note such as the accuracy so far. */
    void update(long done, String note);

    @Override
    void close();

    /** Starts showing a task of {@code total} items or bytes, of which {@code done} were finished earlier. */
    static Progress start(String task, Unit unit, long done, long total) {
        return Displays.current.start(task, unit, done, total);
    }

    /** Sends all later progress to another display, such as a notebook's. */
    static void showOn(Display display) {
        Displays.current = display;
    }

    enum Unit {
        ITEMS,
        BYTES
    }

    /** A place to show progress. */
    @FunctionalInterface
    interface Display {
        Progress start(String task, Unit unit, long done, long total);
    }
}
