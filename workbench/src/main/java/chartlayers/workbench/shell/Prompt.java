package chartlayers.workbench.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.UserCache;
import java.io.IOException;
import java.util.Map;
import java.util.OptionalInt;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** The REPL on a terminal. */
final class Prompt {
    /** What people type from habit. */
    private static final Map<String, String> HABITS =
            Map.of("help", "/help", "exit", "/exit", "exit()", "/exit", "quit", "/exit", "quit()", "/exit");

    /** Held, since a logger that is collected forgets its level. */
    private static final Logger TERMINAL_LOG = Logger.getLogger("org.jline");

    private Prompt() {}

    static int run() throws IOException {
        // A terminal that the system has no description of is taken for ANSI, which is worth no stack trace.
        TERMINAL_LOG.setLevel(Level.SEVERE);
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .encoding(UTF_8)
                .graphemeCluster(false)
                .build()) {
            var screen = new TerminalScreen(terminal);
            var session = new Session(screen, Session.Mode.INTERACTIVE);
            terminal.handle(Terminal.Signal.INT, signal -> {
                // The terminal has echoed ^C.
                terminal.writer().println();
                terminal.flush();
                session.interrupt();
            });
            screen.show(Help.greeting());
            LineReader editor = LineEditor.on(terminal, session, UserCache.resolve("history"));
            OptionalInt exit = OptionalInt.empty();
            while (exit.isEmpty()) {
                try {
                    String entry = editor.readLine(styled(terminal, "\nchart> ", AttributedStyle.BOLD));
                    session.run(HABITS.getOrDefault(entry.strip(), entry));
                    exit = session.takeExit();
                } catch (Failure failure) {
                    report(failure, terminal);
                } catch (UserInterruptException cleared) {
                    // Ctrl-C at the prompt only drops the line.
                } catch (EndOfFileException end) {
                    exit = OptionalInt.of(0);
                }
            }
            return exit.getAsInt();
        }
    }

    private static void report(Failure failure, Terminal terminal) {
        AttributedStyle red = AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);
        for (String line : failure.lines()) {
            boolean source = line.startsWith("  ") && !line.strip().startsWith("^");
            terminal.writer().println(source ? line : styled(terminal, line, red));
        }
        terminal.flush();
    }

    private static String styled(Terminal terminal, String text, AttributedStyle style) {
        return new AttributedString(text, style).toAnsi(terminal);
    }
}
