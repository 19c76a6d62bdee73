package chartlayers.workbench.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word or sign of source that may be half typed.
 *
 * @param depth how many brackets are open after it
 */
record Token(Kind kind, String text, int start, int depth) {
    enum Kind {
        COMMENT("//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)"),
        TEXT("\"\"\"(?:[^\"\\\\]++|\\\\(?s:.)|\"(?!\"\"))*+(?:\"\"\")?"
                + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?"),
        NUMBER("\\.?\\d[\\w.]*+"),
        WORD("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+"),
        /** A line such as {@code /vars}. */
        COMMAND("/[a-z?][^\\n]*+"),
        SIGN("(?s:.)");

        @SuppressWarnings("ImmutableEnumChecker") // a Pattern is immutable
        private final Pattern pattern;

        Kind(String pattern) {
            this.pattern = Pattern.compile(pattern);
        }
    }

    /** Everything in the source but its white space. */
    static List<Token> in(String source) {
        var tokens = new ArrayList<Token>();
        Matcher matcher = Kind.SIGN.pattern.matcher(source);
        boolean startsLine = true;
        int depth = 0;
        for (int at = 0; at < source.length(); ) {
            char first = source.charAt(at);
            if (Character.isWhitespace(first)) {
                startsLine |= first == '\n';
                at++;
                continue;
            }
            for (Kind kind : Kind.values()) {
                boolean allowed = kind != Kind.COMMAND || (startsLine && depth == 0);
                if (allowed
                        && matcher.usePattern(kind.pattern)
                                .region(at, source.length())
                                .lookingAt()) {
                    depth += "([{".indexOf(first) >= 0 ? 1 : ")]}".indexOf(first) >= 0 && depth > 0 ? -1 : 0;
                    tokens.add(new Token(kind, matcher.group(), at, depth));
                    break;
                }
            }
            startsLine = false;
            at = matcher.end();
        }
        return tokens;
    }

    /** The tokens that are not comments. */
    static List<Token> code(String source) {
        List<Token> tokens = in(source);
        tokens.removeIf(token -> token.kind == Kind.COMMENT);
        return tokens;
    }

    int end() {
        return start + text.length();
    }

    boolean is(String word) {
        return text.equals(word);
    }
}
