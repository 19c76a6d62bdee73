package chartlayers.workbench.models.onnx;

import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession.RunOptions;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Keeps Ctrl-C from crashing the JVM, whose exit would pull ONNX Runtime's data from under a graph at work. The exit
 * stops the runs and waits for them, and from then on no thread gets in or out.
 */
final class ExitGate {
    private static final ReadWriteLock GATE = new ReentrantReadWriteLock(true);
    private static final Set<RunOptions> RUNS = ConcurrentHashMap.newKeySet();
    private static volatile boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ExitGate::shut, "onnx-exit"));
    }

    private ExitGate() {}

    interface Work<T> {
        T call() throws OrtException;
    }

    /** Work that an exit waits for. */
    static <T> T through(Work<T> work) throws OrtException {
        holdIfExiting();
        GATE.readLock().lock();
        try {
            return work.call();
        } finally {
            GATE.readLock().unlock();
            holdIfExiting();
        }
    }

    /** A run that an exit cuts short. */
    static <T> T through(RunOptions options, Work<T> run) throws OrtException {
        RUNS.add(options);
        try {
            return through(run);
        } finally {
            RUNS.remove(options);
        }
    }

    private static void holdIfExiting() {
        while (exiting) {
            LockSupport.park();
        }
    }

    private static void shut() {
        exiting = true;
        for (RunOptions run : RUNS) {
            try {
                run.setTerminate(true);
            } catch (OrtException | IllegalStateException e) {
                // It has just ended, or will be waited for.
            }
        }
        GATE.writeLock().lock();
    }
}
