package chartlayers.workbench.shell;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.Documentation;
import jdk.jshell.SourceCodeAnalysis.Suggestion;

/** Completion and documentation at one cursor in source that has not been run. */
final class Assistant {
    private static final Set<String> OF_EVERY_OBJECT =
            Set.of("equals(", "getClass()", "hashCode()", "notify()", "notifyAll()", "toString()", "wait(");

    private final SourceCodeAnalysis analysis;
    private final String source;
    private final int cursor;

    /** The statements before the cursor's, made whole so that their variables are known. */
    private final String context;

    /** Where the cursor's statement starts. */
    private final int start;

    Assistant(Evaluator evaluator, String source, int cursor) {
        this.analysis = evaluator.shell().sourceCodeAnalysis();
        this.source = source;
        this.cursor = cursor;
        // The word stands for what is about to be typed, which starts a statement if nothing joins it to the last.
        List<Statement> statements =
                Statement.split(new Statement.Input("", source.substring(0, cursor) + "x"), analysis);
        var before = new StringBuilder();
        int from = cursor;
        for (Statement statement : statements) {
            if (statement.start() + statement.text().length() > cursor) {
                from = statement.start();
                before.append(source.startsWith(".", from) ? evaluator.subject() : "");
            } else if (statement.kind() == Statement.Kind.JAVA
                    && statement.text().matches("(?s)[\\w.<>, ?\\[\\]]+ \\w+\\s*=.*")) {
                before.append(statement.text()).append(";\n");
            }
        }
        context = before.toString();
        start = from;
    }

    Completions completions() {
        var anchor = new int[1];
        String code = code(cursor);
        List<String> options = analysis.completionSuggestions(code, code.length(), anchor).stream()
                .sorted(Comparator.comparing(suggestion -> !suggestion.matchesType()))
                .map(Suggestion::continuation)
                .filter(option -> anchor[0] < code.length() || !OF_EVERY_OBJECT.contains(option))
                .distinct()
                .toList();
        return new Completions(options.isEmpty() ? cursor : cursor - (code.length() - anchor[0]), options);
    }

    Optional<String> description(boolean javadoc) {
        int end = cursor;
        while (end < source.length() && Character.isJavaIdentifierPart(source.charAt(end))) {
            end++;
        }
        // A method is known only once its bracket is open, and after its arguments only if they are wrong.
        for (String code : List.of(code(end) + "(", code(end), openCall(code(end)))) {
            List<Documentation> found = analysis.documentation(code, code.length(), javadoc);
            if (!found.isEmpty()) {
                return Optional.of(found.stream()
                        .map(entry -> Javadoc.entry(entry, javadoc))
                        .distinct()
                        .collect(joining(javadoc ? "\n\n" : "\n")));
            }
        }
        return Optional.empty();
    }

    /** The code up to the bracket of the innermost call that is still open. */
    private static String openCall(String code) {
        List<Token> tokens = Token.code(code);
        int depth = tokens.isEmpty() ? 0 : tokens.get(tokens.size() - 1).depth();
        return tokens.stream()
                .filter(token -> token.is("(") && token.depth() == depth)
                .reduce((earlier, later) -> later)
                .map(bracket -> code.substring(0, bracket.end()))
                .orElse("");
    }

    private String code(int end) {
        return context + source.substring(start, end);
    }
}
