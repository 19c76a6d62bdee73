package chartlayers.scenes;

import java.util.concurrent.CancellationException;

/** Lets Ctrl-C stop a long loop, which the JDK cannot do from outside. */
public final class Interrupts {
    private Interrupts() {}

    /** Throws {@link CancellationException} if this thread has been asked to stop. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }
}
