package chartlayers.workbench.shell;

import chartlayers.analyses.HomeFolder;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.workbench.shell.display.Screen;
import chartlayers.workbench.shell.display.View;
import chartlayers.workbench.shell.display.Views;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** A user's variables, with the workbench preloaded: what the REPL, a script and the Jupyter kernel all talk to. */
public final class Session {
    /** Who is at the other end. */
    public enum Mode {
        /** Nobody: only {@code show} displays a value. */
        SCRIPT,
        /** A pipe: values are displayed. */
        PIPED,
        /** A person: completion and drawing are made ready while they type. */
        INTERACTIVE
    }

    static final List<String> COMMANDS = List.of("/exit", "/help", "/list", "/open", "/save", "/trace", "/vars");

    private final Screen screen;
    private final Mode mode;
    private final AtomicInteger stopRequests = new AtomicInteger();
    private final CompletableFuture<Evaluator> evaluator;
    private final Transcript transcript = new Transcript();
    private final Set<Path> opening = new HashSet<>();
    private OptionalInt exit = OptionalInt.empty();
    private @Nullable Throwable lastThrown;

    /** Returns at once: the compiler starts in the background. */
    public Session(Screen screen, Mode mode) {
        Repl.requireJShell();
        this.screen = screen;
        this.mode = mode;
        evaluator = CompletableFuture.supplyAsync(() -> new Evaluator(stopRequests));
        if (mode == Mode.INTERACTIVE) {
            var unused = evaluator.thenRunAsync(() -> {
                complete("new String().", 13);
                Views.warmUp();
            });
        }
    }

    /**
     * Runs source up to its first {@link Failure}. An expression's value is displayed if it comes last or has no
     * semicolon.
     */
    public synchronized void run(String source) {
        stopRequests.set(0);
        Builtins.screen = screen;
        run(new Statement.Input("", source), mode != Mode.SCRIPT);
    }

    /** Runs a script up to its first {@link Failure}. */
    synchronized void runFile(Path file) {
        Builtins.screen = screen;
        Path key = file.toAbsolutePath().normalize();
        if (!opening.add(key)) {
            throw new InputException(file + " opens itself");
        }
        try {
            run(new Statement.Input(file.toString(), read(file)), false);
        } finally {
            opening.remove(key);
        }
    }

    /** Asks the running statement to stop. Any thread may call this. */
    public void interrupt() {
        stopRequests.incrementAndGet();
    }

    /** The status that {@code /exit} asked for, if it has, once. */
    public synchronized OptionalInt takeExit() {
        OptionalInt taken = exit;
        exit = OptionalInt.empty();
        return taken;
    }

    /** Whether the source can be run as it is, rather than wait for another line. */
    public synchronized boolean isComplete(String source) {
        return split(new Statement.Input("", source)).stream()
                        .noneMatch(statement -> statement.kind() == Statement.Kind.UNFINISHED)
                && Token.in(source).stream()
                        .noneMatch(token ->
                                token.text().startsWith("/*") && !token.text().endsWith("*/"));
    }

    /** What could be typed at the cursor. */
    public synchronized Completions complete(String source, int cursor) {
        return assistant(source, cursor).completions();
    }

    /** The signatures of the name or call at the cursor, each with its Javadoc if that is wanted. */
    public synchronized Optional<String> describe(String source, int cursor, boolean javadoc) {
        return assistant(source, cursor).description(javadoc);
    }

    private Assistant assistant(String source, int cursor) {
        return new Assistant(evaluator.join(), source, cursor);
    }

    private List<Statement> split(Statement.Input input) {
        return Statement.split(input, evaluator.join().shell().sourceCodeAnalysis());
    }

    private void run(Statement.Input input, boolean display) {
        List<Statement> statements = split(input);
        for (int i = 0; i < statements.size() && exit.isEmpty(); i++) {
            Statement statement = statements.get(i);
            if (stopRequests.get() > 0) {
                throw Failure.interrupted();
            }
            try {
                if (statement.kind() == Statement.Kind.COMMAND) {
                    command(statement);
                } else {
                    evaluate(statement, display && (i == statements.size() - 1 || !statement.endsWithSemicolon()));
                }
            } catch (Failure failure) {
                lastThrown = failure.getCause();
                throw failure;
            } catch (RuntimeException | InternalError | StackOverflowError e) {
                // A command's mistake, or a crash of the compiler: neither may cost the user their session.
                lastThrown = e;
                throw Failure.thrown(e, List.of(Place.line(statement, 1)));
            }
        }
    }

    private void evaluate(Statement statement, boolean display) {
        Evaluator.Value value = evaluator.join().evaluate(statement);
        transcript.add(statement);
        if (value != null && display) {
            evaluator.join().runFor(statement, () -> screen.showResult(Views.of(value.object())));
        }
    }

    private void command(Statement statement) {
        List<String> words = List.of(statement.text().split("\\s+", 2));
        String argument = words.size() == 1 ? "" : words.get(1).replaceAll("^\"(.*)\"$", "$1");
        switch (words.get(0)) {
            case "/exit" -> exit = OptionalInt.of(status(argument));
            case "/help", "/?" -> screen.show(Help.page(argument.isEmpty() ? Help.INDEX : argument));
            case "/list" -> screen.show(new View.Text(transcript.toString().strip()));
            case "/open" -> runFile(file("/open", argument));
            case "/save" ->
                transcript.save(file("/save", argument.replaceFirst("^-f\\s+", "")), argument.matches("-f\\s.*"));
            case "/trace" -> screen.show(new View.Text(trace()));
            case "/vars" -> evaluator.join().runFor(statement, () -> screen.show(variables()));
            default ->
                throw new InputException("no command " + words.get(0) + "; there are " + String.join(", ", COMMANDS));
        }
    }

    private View variables() {
        var shell = evaluator.join().shell();
        List<List<String>> rows = shell.variables()
                .map(variable -> List.of(
                        variable.name(),
                        variable.typeName().replaceAll("\\b[a-z]\\w*\\.", ""),
                        Views.summary(evaluator.join().valueOf(variable))))
                .toList();
        return rows.isEmpty()
                ? new View.Text("no variables yet")
                : new View.Grid("", List.of("name", "type", "value"), List.of(false, false, false), rows, "");
    }

    private String trace() {
        if (lastThrown == null) {
            return "the last error had no stack trace";
        }
        return ExceptionUtils.getStackTrace(lastThrown);
    }

    private static int status(String argument) {
        if (!argument.matches("\\d{0,3}")) {
            throw new InputException("/exit takes a status such as 0 or 1, not " + argument);
        }
        return argument.isEmpty() ? 0 : Integer.parseInt(argument);
    }

    private static Path file(String command, String name) {
        if (name.isEmpty()) {
            throw new InputException(command + " needs a file, as in " + command + " work.jsh");
        }
        return Path.of(HomeFolder.expand(name));
    }

    private static String read(Path file) {
        try {
            // Neither a byte order mark nor a #! line is Java.
            return Files.readString(file).replaceFirst("^\uFEFF?(#!.*)?", "").replace("\r\n", "\n");
        } catch (NoSuchFileException e) {
            throw new InputException("no file " + file, e);
        } catch (CharacterCodingException e) {
            throw new InputException(file + " is not UTF-8 text; save it as UTF-8", e);
        } catch (IOException e) {
            throw FileErrors.refused("read " + file, e);
        }
    }
}
