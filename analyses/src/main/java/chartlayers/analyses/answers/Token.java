package chartlayers.analyses.answers;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A word, number, punctuation mark or line break of a reply or a choice, with Markdown, LaTeX and tags taken away.
 *
 * @param key the text in lower case
 * @param glued whether it touches the token before it
 * @param stressed whether quotes or emphasis close right after it
 */
record Token(String text, String key, boolean glued, boolean stressed) {
    private static final Pattern ANSWER_MARKUP = Pattern.compile("(?i)<answer>|\\\\boxed|<\\|begin_of_box\\|>");
    private static final Pattern OTHER_MARKUP = Pattern.compile("<\\|[^<>]{1,40}>|</?[A-Za-z_]{2,40}/?>|</[a-z]>"
            + "|<[bips]>|\\\\(?:text|math)[a-z]{0,2}|\\\\[()\\[\\]]|\\p{Cf}");
    private static final String DECORATION = "*_`$\"'“”‘’«»{}#\\~";

    static List<Token> split(String raw) {
        String text = Normalizer.normalize(raw, Normalizer.Form.NFKC)
                .replace('−', '-')
                .replace('’', '\'')
                .replace('。', '.');
        text = ANSWER_MARKUP.matcher(text).replaceAll(" answer: ");
        text = OTHER_MARKUP.matcher(text).replaceAll(" ");
        var tokens = new ArrayList<Token>();
        int previousEnd = -1;
        for (int at = 0; at < text.length(); ) {
            char first = text.charAt(at);
            int end = end(text, at);
            if (first == '\n' || !(Character.isWhitespace(first) || DECORATION.indexOf(first) >= 0)) {
                String word = text.substring(at, end);
                boolean stressed = DECORATION.indexOf(charAt(text, end)) >= 0;
                tokens.add(new Token(word, word.toLowerCase(Locale.ROOT), at == previousEnd, stressed));
                previousEnd = end;
            }
            at = end;
        }
        return tokens;
    }

    boolean isWord() {
        return inWord(text.charAt(text.length() - 1)) || inWord(text.charAt(0));
    }

    /** Where the token that starts here ends. "-0.5", "1,000", "3D", "isn't" and "C++" are each one token. */
    private static int end(String text, int start) {
        boolean signed = text.charAt(start) == '-'
                && Character.isDigit(charAt(text, start + 1))
                && !inWord(charAt(text, start - 1));
        if (!signed && !inWord(text.charAt(start))) {
            return start + 1;
        }
        int end = start + 1;
        while (inWord(charAt(text, end)) || joins(charAt(text, end - 1), charAt(text, end), charAt(text, end + 1))) {
            end++;
        }
        while (charAt(text, end) == '+' || charAt(text, end) == '#') {
            end++;
        }
        return end;
    }

    private static boolean joins(char before, char mark, char after) {
        return mark == '\''
                ? before == 'n' && after == 't'
                : (mark == '.' || mark == ',') && Character.isDigit(before) && Character.isDigit(after);
    }

    private static boolean inWord(char c) {
        return Character.isLetterOrDigit(c) && !Character.isIdeographic(c);
    }

    private static char charAt(String text, int at) {
        return at >= 0 && at < text.length() ? text.charAt(at) : ' ';
    }
}
