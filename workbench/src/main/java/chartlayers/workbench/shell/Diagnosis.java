package chartlayers.workbench.shell;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis.Suggestion;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Turns the compiler's complaints into one short message. */
final class Diagnosis {
    private static final int LINES_SHOWN = 8;

    private Diagnosis() {}

    static Failure ofUnfinished(Statement statement) {
        Token opener = null;
        List<Token> tokens = Token.code(statement.text());
        int open = tokens.get(tokens.size() - 1).depth();
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).depth() == open && (i == 0 ? 0 : tokens.get(i - 1).depth()) < open) {
                opener = tokens.get(i);
            }
        }
        Token at = opener == null ? tokens.get(tokens.size() - 1) : opener;
        return Failure.mistake(
                opener == null ? "the statement is not finished" : "this " + at.text() + " is never closed",
                Place.in(statement, at.start(), at.end()));
    }

    /** The first error of a snippet, whose source is the statement after {@code prefix} other characters. */
    static Failure ofRejected(JShell shell, Snippet snippet, Statement statement, int prefix) {
        Diag error =
                shell.diagnostics(snippet).filter(Diag::isError).findFirst().orElse(null);
        if (error == null) {
            Stream<String> missing = snippet instanceof DeclarationSnippet declaration
                    ? shell.unresolvedDependencies(declaration)
                    : Stream.empty();
            return Failure.mistake("cannot find " + missing.collect(joining(", ")), Place.line(statement, 1));
        }
        String source = snippet.source();
        Optional<Token> name = Token.code(source).stream()
                .filter(token -> token.kind() == Token.Kind.WORD && token.start() >= error.getPosition())
                .findFirst();
        String message = shortened(error.getMessage(Locale.ROOT));
        long start = error.getStartPosition();
        long end = error.getEndPosition();
        if (error.getCode().startsWith("compiler.err.cant.") && name.isPresent()) {
            // The compiler marks the whole chain up to the name, which may start lines earlier.
            start = name.get().start();
            end = name.get().end();
            if (error.getCode().startsWith("compiler.err.cant.resolve")) {
                message += nearMiss(shell, source, name.get());
            }
        }
        return Failure.mistake(message, Place.in(statement, start - prefix, end - prefix));
    }

    private static String shortened(String message) {
        String plain = message.replaceAll("\\b(?:[a-z][a-z0-9]*\\.){2,}(?=[A-Z])", "")
                .replaceFirst("cannot find symbol\\s+symbol:\\s+", "cannot find ")
                .replaceFirst("\\s+location: (?:class|interface) *$", "")
                .replaceFirst("\\s+location: (?:variable \\S+ of type|class|interface) ", " in ")
                .replaceAll(" is not applicable\\s+\\((?:argument|varargs) mismatch;", " (")
                .replaceAll(" is not applicable\\s+\\(", " (")
                .replace("( ", "(");
        List<String> lines = plain.lines().toList();
        return lines.stream()
                .limit(LINES_SHOWN)
                .collect(joining("\n", "", lines.size() > LINES_SHOWN ? "\n  ..." : ""));
    }

    private static String nearMiss(JShell shell, String source, Token name) {
        String typed = lower(name.text());
        var distance = new LevenshteinDistance(typed.length() < 3 ? 0 : typed.length() < 6 ? 1 : 2);
        return shell.sourceCodeAnalysis().completionSuggestions(source, name.start(), new int[1]).stream()
                .map(Suggestion::continuation)
                .map(candidate -> candidate.replaceAll("[(). ]", ""))
                .filter(candidate -> !name.is(candidate) && distance.apply(typed, lower(candidate)) >= 0)
                .min(Comparator.comparing(candidate -> distance.apply(typed, lower(candidate))))
                .map(candidate -> "; did you mean " + candidate + "?")
                .orElse("");
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
