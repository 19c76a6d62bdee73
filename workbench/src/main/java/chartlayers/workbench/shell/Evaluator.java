package chartlayers.workbench.shell;

import chartlayers.scenes.Resources;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.ExpressionSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.UnresolvedReferenceException;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;

/** Compiles and runs statements one by one. One that fails leaves the variables as they were. */
final class Evaluator {
    /** The value of an expression. */
    record Value(@Nullable Object object) {}

    private static final int PLACES_SHOWN = 4;

    private final AtomicInteger stopRequests;
    private final Engine engine;
    private final JShell shell;
    private final Map<String, Statement> statementsBySnippet = new HashMap<>();

    /** The variable that a leading dot carries on from, and whether the statement that set it was left open. */
    private @Nullable String subject;

    private boolean subjectIsOpen;

    Evaluator(AtomicInteger stopRequests) {
        this.stopRequests = stopRequests;
        engine = new Engine(stopRequests);
        shell = JShell.builder()
                .executionEngine(engine, Map.of())
                .fileManager(ClassPath::new)
                .build();
        // The preload is all imports, which JShell takes as one snippet if they come in one piece. It is known by
        // its first, so that must be one which no user types again: the new snippet would replace it whole.
        Snippet preload = shell.eval("import static java.lang.Void.*;" + Resources.text("workbench/preload.jsh"))
                .get(0)
                .snippet();
        if (!shell.status(preload).isDefined()) {
            throw new IllegalStateException(
                    "preload.jsh: " + shell.diagnostics(preload).toList());
        }
    }

    JShell shell() {
        return shell;
    }

    @Nullable
    Object valueOf(VarSnippet variable) {
        return engine.valueOf(variable.name());
    }

    /** What stands before a leading dot. */
    String subject() {
        return subject == null ? "" : subject;
    }

    /** Runs a statement, and gives its value if it is an expression that sets no variable. */
    @Nullable
    Value evaluate(Statement statement) {
        if (statement.kind() == Statement.Kind.UNFINISHED) {
            throw Diagnosis.ofUnfinished(statement);
        }
        if (statement.kind() != Statement.Kind.CHAINED) {
            return evaluate("", statement);
        }
        String from = subject;
        if (from == null) {
            throw Failure.mistake("there is no value before this dot to carry on from", Place.in(statement, 0, 1));
        }
        boolean open = subjectIsOpen;
        Value value = evaluate(from, statement);
        if (value == null || !open) {
            return value;
        }
        // Typed line by line, a chain means what it would in a script: the variable gets the whole chain's value.
        shell.eval("var " + from + " = " + subject + ";");
        engine.takeOutcome();
        subject = from;
        subjectIsOpen = !statement.endsWithSemicolon();
        return null;
    }

    private @Nullable Value evaluate(String prefix, Statement statement) {
        List<VarSnippet> variables = shell.variables().toList();
        String source = shell.sourceCodeAnalysis()
                .analyzeCompletion(prefix + statement.text())
                .source();
        List<SnippetEvent> events = shell.eval(source).stream()
                .filter(event -> event.causeSnippet() == null)
                .toList();
        Engine.Outcome outcome = engine.takeOutcome();
        try {
            for (SnippetEvent event : events) {
                statementsBySnippet.put("#" + event.snippet().id(), statement);
                check(event, outcome, statement, prefix.length());
            }
        } catch (Failure failure) {
            restore(variables);
            throw failure;
        }
        return events.isEmpty() ? null : valueOf(events.get(events.size() - 1).snippet(), outcome, statement);
    }

    private @Nullable Value valueOf(Snippet snippet, Engine.Outcome outcome, Statement statement) {
        boolean shown = snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
                || snippet.subKind() == Snippet.SubKind.VAR_VALUE_SUBKIND;
        if (snippet instanceof VarSnippet variable) {
            subject = variable.name();
        } else if (snippet instanceof ExpressionSnippet expression) {
            subject = expression.name();
        } else {
            subject = null;
        }
        subjectIsOpen = !shown && !statement.endsWithSemicolon();
        return shown ? new Value(outcome.value()) : null;
    }

    private void check(SnippetEvent event, Engine.Outcome outcome, Statement statement, int prefix) {
        // A method may name what is declared later, but a variable of an unknown type is a mistake.
        if (event.status() == Snippet.Status.REJECTED
                || (event.snippet() instanceof VarSnippet && !event.status().isDefined())) {
            throw Diagnosis.ofRejected(shell, event.snippet(), statement, prefix);
        }
        if (event.exception() instanceof UnresolvedReferenceException unresolved) {
            DeclarationSnippet needy = unresolved.getSnippet();
            throw Diagnosis.ofRejected(shell, needy, statementsBySnippet.getOrDefault("#" + needy.id(), statement), 0);
        }
        Throwable thrown = outcome.thrown();
        if (thrown != null && (event.exception() != null || stopRequests.get() > 0)) {
            throw failure(thrown, event.exception(), statement);
        }
    }

    /** Runs our own code on a statement's behalf, so that it is stopped and reported as the statement would be. */
    void runFor(Statement statement, Runnable task) {
        Throwable thrown = engine.call(() -> {
                    task.run();
                    return "";
                })
                .thrown();
        if (thrown != null) {
            throw failure(thrown, null, statement);
        }
    }

    private Failure failure(Throwable thrown, @Nullable Throwable translated, Statement statement) {
        if (stopRequests.get() > 0) {
            return Failure.interrupted();
        }
        var places = new ArrayList<Place>();
        for (StackTraceElement frame : translated == null ? new StackTraceElement[0] : translated.getStackTrace()) {
            Statement owner = statementsBySnippet.get(frame.getFileName());
            if (owner != null) {
                places.add(Place.line(owner, frame.getLineNumber()));
            }
        }
        if (places.isEmpty()) {
            places.add(Place.line(statement, 1));
        }
        return Failure.thrown(
                thrown, places.stream().distinct().limit(PLACES_SHOWN).toList());
    }

    /** JShell would leave a variable whose initialiser failed as null, and forget what it held before. */
    private void restore(List<VarSnippet> earlier) {
        List<String> names = earlier.stream().map(VarSnippet::name).toList();
        shell.variables()
                .filter(variable -> !names.contains(variable.name()))
                .toList()
                .forEach(shell::drop);
        for (VarSnippet variable : earlier) {
            if (!shell.status(variable).isActive()) {
                engine.withoutRunning(() -> shell.eval(variable.typeName() + " " + variable.name() + ";"));
            }
        }
    }
}
