package chartlayers.workbench.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.InputException;
import chartlayers.workbench.shell.display.TextScreen;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.OptionalInt;

/** The ways into a session from a shell: a terminal, a pipe or a script. Each returns an exit status. */
public final class Repl {
    private Repl() {}

    /** Refuses a JRE, and says what is needed. */
    public static void requireJShell() {
        if (ModuleLayer.boot().findModule("jdk.jshell").isEmpty()) {
            throw new InputException("the REPL, scripts and the kernel need a full JDK, 17 or later, and the Java in "
                    + System.getProperty("java.home") + " has no JShell; install a JDK and point JAVA_HOME at it");
        }
    }

    /** Reads standard input to its end or to {@code /exit}. */
    public static int run() {
        try {
            if (onTerminal()) {
                return Prompt.run();
            }
            var session = new Session(TextScreen.standard(), Session.Mode.PIPED);
            return pipe(session, new BufferedReader(new InputStreamReader(System.in, UTF_8)), System.err);
        } catch (InputException e) {
            System.err.println("chartlayers: " + e.getMessage());
            return 2;
        } catch (IOException e) {
            System.err.println("chartlayers: cannot read the input: " + e.getMessage());
            return 1;
        }
    }

    /** JDK 22 to 24 give a pipe a console too, and tell them apart by a method that JDK 17 lacks. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean onTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException before22) {
            return true;
        }
    }

    /** Runs a file up to its first error. */
    public static int script(Path file) {
        var session = new Session(TextScreen.standard(), Session.Mode.SCRIPT);
        try {
            session.runFile(file);
            return session.takeExit().orElse(0);
        } catch (Failure failure) {
            failure.lines().forEach(System.err::println);
            return failure.status();
        }
    }

    /** Goes on after an error, as at the prompt, and ends with the status of the first. */
    static int pipe(Session session, BufferedReader in, PrintStream errors) throws IOException {
        int status = 0;
        var entries = new PipedEntries(in, session);
        for (String entry = entries.next(); entry != null; entry = entries.next()) {
            try {
                session.run(entry);
            } catch (Failure failure) {
                failure.lines().forEach(errors::println);
                status = status == 0 ? failure.status() : status;
            }
            OptionalInt exit = session.takeExit();
            if (exit.isPresent()) {
                return exit.getAsInt();
            }
        }
        return status;
    }
}
