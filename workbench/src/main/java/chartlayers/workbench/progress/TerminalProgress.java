package chartlayers.workbench.progress;

import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A bar on standard error: redrawn in place on a terminal, and a line now and then in a log. */
final class TerminalProgress implements Progress {
    private static final int WIDTH = Integer.getInteger("chartlayers.columns", 100) - 1;
    private static final boolean IN_PLACE = Boolean.getBoolean("chartlayers.terminal");

    private final ProgressBar bar;

    TerminalProgress(String task, Unit unit, long done, long total) {
        var builder = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .startsFrom(done, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .showSpeed()
                .setUpdateIntervalMillis(IN_PLACE ? 200 : 15_000)
                .setConsumer(new DelegatingProgressBarConsumer(TerminalProgress::print, WIDTH));
        bar = (unit == Unit.BYTES ? builder.setUnit(" MB", 1_000_000) : builder).build();
    }

    private static void print(String line) {
        System.err.print(IN_PLACE ? "\r" + line : line.stripTrailing() + "\n");
    }

    @Override
    public void update(long done, String note) {
        bar.stepTo(done).setExtraMessage(note);
    }

    @Override
    public void close() {
        bar.close();
        if (IN_PLACE) {
            System.err.println();
        }
    }
}
