package chartlayers.workbench.progress;

/** Holds the display in use, which an interface cannot. */
final class Displays {
    static volatile Progress.Display current = TerminalProgress::new;

    private Displays() {}
}
