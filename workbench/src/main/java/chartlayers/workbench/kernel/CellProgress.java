package chartlayers.workbench.kernel;

import chartlayers.workbench.progress.Pace;
import chartlayers.workbench.progress.Progress;
import java.time.Duration;
import java.util.UUID;
import org.dflib.jjava.jupyter.kernel.display.DisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishDisplayData;
import org.dflib.jjava.jupyter.messages.publish.PublishUpdateDisplayData;

/** A progress bar in a cell's output, updated in place. */
final class CellProgress implements Progress {
    private static final long NANOS_BETWEEN_UPDATES = Duration.ofMillis(200).toNanos();

    private final String id = UUID.randomUUID().toString();
    private final CellOutput output;
    private final String task;
    private final Pace pace;
    private long done;
    private String note = "";
    private long lastUpdate;

    CellProgress(CellOutput output, String task, Unit unit, long done, long total) {
        this.output = output;
        this.task = task;
        this.pace = new Pace(unit, done, total, System.nanoTime());
        this.done = done;
        output.publish(new PublishDisplayData(bar()));
    }

    @Override
    public synchronized void update(long nowDone, String newNote) {
        done = nowDone;
        note = newNote;
        if (System.nanoTime() - lastUpdate >= NANOS_BETWEEN_UPDATES) {
            output.publish(new PublishUpdateDisplayData(bar()));
        }
    }

    @Override
    public synchronized void close() {
        output.publish(new PublishUpdateDisplayData(bar()));
    }

    private DisplayData bar() {
        lastUpdate = System.nanoTime();
        String words = task + ": " + pace.describe(done, lastUpdate) + (note.isEmpty() ? "" : ", " + note);
        DisplayData bar = Bundles.progress(pace.share(done), words);
        bar.setDisplayId(id);
        return bar;
    }
}
