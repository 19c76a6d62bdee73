package chartlayers.workbench.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;

/**
 * One snippet or command of a script, a cell or a typed entry.
 *
 * @param start its first token's offset in the input
 */
record Statement(Input input, int start, String text, Kind kind) {
    enum Kind {
        JAVA,
        /** It starts with a dot, and carries on from the last value. */
        CHAINED,
        COMMAND,
        UNFINISHED
    }

    /** Source as it was given, with its file's name if it has one. */
    record Input(String file, String text) {}

    /** What no statement starts with, so that a line which does belongs to the line before it. */
    private static final Set<String> JOINERS = Set.of(
            ".", "?", ":", "+", "-", "*", "/", "%", "&", "|", "=", ",", ";", "else", "catch", "finally", "instanceof");

    /** Unlike JShell, which ends a snippet at the first line that could end it, this looks at the next line. */
    static List<Statement> split(Input input, SourceCodeAnalysis analysis) {
        String source = input.text();
        List<Token> tokens = Token.code(source);
        var statements = new ArrayList<Statement>();
        int first = 0;
        for (int last = 0; last < tokens.size(); last++) {
            Token token = tokens.get(last);
            if (token.kind() == Token.Kind.COMMAND && first == last) {
                statements.add(new Statement(input, token.start(), token.text().strip(), Kind.COMMAND));
                first++;
            } else if (last + 1 == tokens.size() || mayEnd(source, token, tokens.get(last + 1))) {
                while (first <= last) {
                    Statement next = firstOf(input, tokens.get(first), token.end(), analysis);
                    if (next.kind == Kind.UNFINISHED && last + 1 < tokens.size()) {
                        break;
                    }
                    statements.add(next);
                    do {
                        first++;
                    } while (first <= last && tokens.get(first).start() < next.start + next.text.length());
                }
            }
        }
        return statements;
    }

    /** Whether a line that comes after a whole statement is part of it all the same. */
    static boolean continues(String line) {
        List<Token> tokens = Token.code(line);
        return !tokens.isEmpty() && joins(line, tokens.get(0));
    }

    private static boolean mayEnd(String source, Token token, Token next) {
        return token.depth() == 0 && source.substring(token.end(), next.start()).contains("\n") && !joins(source, next);
    }

    private static boolean joins(String source, Token token) {
        // "- x" subtracts; "-x" and "++x" start afresh.
        boolean prefix = (token.is("-") || token.is("+"))
                && (source.startsWith(token.text(), token.end())
                        || (token.is("-") && !source.startsWith(" ", token.end())));
        return JOINERS.contains(token.text()) && !prefix;
    }

    private static Statement firstOf(Input input, Token first, int end, SourceCodeAnalysis analysis) {
        String text = input.text().substring(first.start(), end);
        boolean chained = first.is(".");
        CompletionInfo info = analysis.analyzeCompletion(chained ? "$" + text : text);
        // JShell takes an annotation on a line of its own for a whole snippet.
        if (!info.completeness().isComplete() || text.matches("(?s)@.*[^;}]")) {
            return new Statement(input, first.start(), text, Kind.UNFINISHED);
        }
        String taken = text.substring(0, text.length() - info.remaining().length());
        return new Statement(input, first.start(), taken, chained ? Kind.CHAINED : Kind.JAVA);
    }

    boolean endsWithSemicolon() {
        return text.endsWith(";");
    }
}
