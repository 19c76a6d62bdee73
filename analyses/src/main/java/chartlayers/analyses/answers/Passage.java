package chartlayers.analyses.answers;

import java.util.List;
import java.util.regex.Pattern;

/**
 * The tokens of a reply, and what stands around a place in it. Patterns only ever see a few tokens, each with a space
 * on either side, so reading takes time in proportion to the reply's length.
 */
record Passage(List<Token> tokens) {
    /** The break that stands before the first token and after the last. */
    private static final Token EDGE = new Token("\n", "\n", false, false);

    private static final int WINDOW = 12;
    private static final int LONGEST_SENTENCE = 40;

    /** A pattern for the words that end just before a place. In {@code words}, each is followed by a space. */
    static Pattern ending(String words) {
        return Pattern.compile(" (?:" + words + ")\\z");
    }

    /** A pattern for the words that start at a place. */
    static Pattern starting(String words) {
        return Pattern.compile("\\A (?:" + words + ")");
    }

    /** A pattern for all the words between two places. */
    static Pattern exactly(String words) {
        return Pattern.compile("\\A (?:" + words + ")\\z");
    }

    Token at(int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : EDGE;
    }

    boolean before(int place, Pattern pattern) {
        return pattern.matcher(words(Math.max(-1, place - WINDOW), place)).find();
    }

    boolean after(int place, Pattern pattern) {
        return pattern.matcher(words(place, Math.min(tokens.size() + 1, place + WINDOW)))
                .find();
    }

    boolean between(int from, int to, Pattern pattern) {
        return to - from <= WINDOW && pattern.matcher(words(from, to)).find();
    }

    /** Whether the pattern occurs in the sentence, before this place. */
    boolean earlierInSentence(int place, Pattern pattern) {
        int start = place;
        while (start > place - LONGEST_SENTENCE && !endsSentence(start - 1)) {
            start--;
        }
        return pattern.matcher(words(start, place)).find();
    }

    boolean inQuestion(int place) {
        int end = place;
        while (end < place + LONGEST_SENTENCE && !endsSentence(end)) {
            end++;
        }
        return at(end).key().equals("?");
    }

    private boolean endsSentence(int index) {
        return ".!?\n".contains(at(index).key());
    }

    private String words(int start, int end) {
        var words = new StringBuilder(" ");
        for (int i = start; i < end; i++) {
            String key = at(i).key();
            words.append(key, 0, Math.min(key.length(), 24)).append(' ');
        }
        return words.toString();
    }
}
