package chartlayers.workbench.progress;

import org.apache.commons.lang3.StringUtils;

/** A line on standard error: redrawn in place on a terminal, and written now and then to a log. */
final class TerminalProgress implements Progress.Display {
    private static final int WIDTH = Integer.getInteger("chartlayers.columns", 200) - 1;
    private static final boolean IN_PLACE = Boolean.getBoolean("chartlayers.terminal");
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

    @Override
    public boolean inPlace() {
        return IN_PLACE;
    }

    @Override
    public void show(String task, double share, String words) {
        if (!IN_PLACE) {
            System.err.println(task + ": " + words);
            return;
        }
        lineIsOpen = true;
        int filled = (int) (BAR * share);
        String bar = "━".repeat(filled) + "╌".repeat(BAR - filled);
        boolean roomy = task.length() + BAR + words.length() + 2 <= WIDTH;
        System.err.print("\r" + StringUtils.left(task + (roomy ? " " + bar + " " : ": ") + words, WIDTH) + "\033[K");
    }

    @Override
    public void end() {
        if (IN_PLACE) {
            System.err.println();
            lineIsOpen = false;
        }
    }
}
