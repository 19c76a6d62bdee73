package chartlayers.workbench.shell;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.jshell.execution.LocalExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import org.jspecify.annotations.Nullable;

/** Runs compiled snippets in this JVM, keeps what they return as live objects, and stops them when asked. */
final class Engine extends LocalExecutionControl implements ExecutionControlProvider {
    /** What a task returned or threw. */
    record Outcome(@Nullable Object value, @Nullable Throwable thrown) {
        static final Outcome NONE = new Outcome(null, null);
    }

    private static final int TICK_MILLIS = 50;
    private static final int TICKS_TO_HALT = 6;
    private static final int TICKS_TO_FORCE = 40;

    /** Later JDKs cannot stop a thread, and compile a check of a stop flag into the user's loops instead. */
    private static final boolean STOPS_THREADS = Runtime.version().feature() < 20;

    private final AtomicInteger stopRequests;
    private final Map<String, Field> variables = new HashMap<>();
    private final Map<String, Field> variablesByType = new HashMap<>();
    private Outcome outcome = Outcome.NONE;
    private boolean running = true;

    Engine(AtomicInteger stopRequests) {
        this.stopRequests = stopRequests;
    }

    /** That of the snippet that ran last, once. */
    Outcome takeOutcome() {
        Outcome taken = outcome;
        outcome = Outcome.NONE;
        return taken;
    }

    @Nullable
    Object valueOf(String variable) {
        try {
            return variables.containsKey(variable) ? variables.get(variable).get(null) : null;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Declares variables without running their initialisers, so that each has its last value. */
    void withoutRunning(Runnable declarations) {
        running = false;
        try {
            declarations.run();
        } finally {
            running = true;
        }
    }

    @Override
    public void load(ClassBytecodes[] classes)
            throws ClassInstallException, NotImplementedException, EngineTerminationException {
        super.load(classes);
        try {
            for (ClassBytecodes loaded : classes) {
                adopt(findClass(loaded.name()));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Hands a variable's value on to the class that now holds it. After {@code var b = a + 1}, declaring {@code a} again
     * makes JShell compile {@code b} again, and a local engine would reset it to zero.
     */
    private void adopt(Class<?> type) throws IllegalAccessException {
        for (Field field : type.getEnclosingClass() == null ? type.getDeclaredFields() : new Field[0]) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                variables.put(field.getName(), field);
                Field earlier = variablesByType.put(field.getGenericType() + " " + field.getName(), field);
                if (earlier != null) {
                    field.set(null, earlier.get(null));
                }
            }
        }
    }

    @Override
    protected String invoke(Method snippet) throws InvocationTargetException, IllegalAccessException {
        // A snippet that compiles to the same class as an earlier one is not loaded again.
        adopt(snippet.getDeclaringClass());
        if (!running || outcome.thrown() != null) {
            // As in "int a = 1 / 0, b = 2", where the second is not to run.
            return "";
        }
        outcome = call(() -> snippet.invoke(null));
        if (outcome.thrown() instanceof InvocationTargetException wrapper) {
            outcome = new Outcome(null, wrapper.getCause());
            throw wrapper;
        }
        return "";
    }

    /** Runs a task on a thread of its own, and waits until it ends or is stopped. */
    Outcome call(Callable<?> work) {
        var task = new FutureTask<>(work);
        var worker = new Thread(task, "snippet");
        worker.setDaemon(true);
        try {
            // Running anything through the JDK's engine lowers its stop flag.
            super.invoke(System.class.getMethod("lineSeparator"));
            clientCodeEnter();
            worker.start();
            return new Outcome(await(task, worker), null);
        } catch (ExecutionException e) {
            return new Outcome(null, e.getCause());
        } catch (Exception e) {
            return new Outcome(null, e);
        } finally {
            clientCodeLeave();
        }
    }

    /**
     * Stops as gently as will work. Our own loops answer an interrupt and tidy up. The user's code is halted where it
     * is. What obeys neither is given up on when the user asks again.
     */
    private Object await(FutureTask<?> task, Thread worker) throws Exception {
        for (int ticks = 0; ; ) {
            try {
                return task.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                if (stopRequests.get() == 0) {
                    continue;
                }
                if (++ticks == 1) {
                    worker.interrupt();
                } else if (ticks >= TICKS_TO_FORCE && stopRequests.get() > 1) {
                    halt(worker);
                    return task.get(1, TimeUnit.SECONDS);
                } else if (ticks == TICKS_TO_FORCE) {
                    System.err.println("Still stopping. Interrupt again to give up on it.");
                } else if (ticks >= TICKS_TO_HALT) {
                    haltUserCode();
                }
            }
        }
    }

    private void haltUserCode() throws ExecutionControlException {
        stop();
        Thread.getAllStackTraces().forEach((thread, stack) -> {
            if (inUserCode(stack)) {
                halt(thread);
            }
        });
    }

    private static boolean inUserCode(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().startsWith("chartlayers.")
                    || frame.getMethodName().equals("<clinit>")) {
                return false;
            }
            if (frame.getClassName().startsWith("REPL.")) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings({"deprecation", "removal"})
    private static void halt(Thread thread) {
        if (STOPS_THREADS) {
            thread.stop();
        }
    }

    @Override
    public String name() {
        return "chartlayers";
    }

    @Override
    public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
        return this;
    }
}
