package chartlayers.workbench.models.onnx;

import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * A user's words, {@code before} and {@code after} an image, inside a model's chat format. Without an image,
 * {@code placeholder} is empty.
 *
 * @param thoughtEnd what the model says between its reasoning and its answer, or empty if it is not to reason
 */
record Turn(String opening, String before, String placeholder, String after, String closing, String thoughtEnd) {
    // Every special token ends like this, and ordinary text has a token boundary here anyway.
    private static final Pattern INSIDE_SPECIAL_TOKEN = Pattern.compile("(?<=\\p{Alnum})(?=\\|?>)");

    /** A prompt's tokens. Those before {@code textEnd} do not depend on the image, nor those before {@code imageEnd} on the question. */
    static final class Tokens {
        final long[] ids;
        final int textEnd;
        final int imageEnd;

        private Tokens(long[] ids, int textEnd, int imageEnd) {
            this.ids = ids;
            this.textEnd = textEnd;
            this.imageEnd = imageEnd;
        }
    }

    Tokens tokens(Tokenizer tokenizer) {
        boolean blind = placeholder.isEmpty();
        long[] head = blind ? new long[0] : encode(tokenizer, opening, before, placeholder);
        long[] ids = blind
                ? encode(tokenizer, opening, before + after, closing)
                : Longs.concat(head, encode(tokenizer, "", after, closing));
        // The last token of the text may merge with what follows it.
        int textEnd = before.isEmpty() ? 0 : Arrays.mismatch(encode(tokenizer, opening, before, ""), ids);
        return new Tokens(ids, textEnd, Math.max(textEnd, head.length));
    }

    /** The user's words are cut so that no special token is found in them: they stay text. */
    private static long[] encode(Tokenizer tokenizer, String opening, String words, String closing) {
        String[] pieces = INSIDE_SPECIAL_TOKEN.split(words, -1);
        pieces[0] = opening + pieces[0];
        pieces[pieces.length - 1] += closing;
        return Longs.concat(Arrays.stream(pieces).map(tokenizer::encode).toArray(long[][]::new));
    }
}
