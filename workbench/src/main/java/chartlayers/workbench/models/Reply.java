package chartlayers.workbench.models;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a model said. The other parts are null where the model does not give them.
 *
 * @param cutOff whether it ran out of tokens
 * @param logprobs of each choice's letter, at the first token that is one or else at the very first; an entry is null
 *     where a server left that letter out
 * @param note what had to differ from the request, such as a temperature that the server refused
 */
public record Reply(
        String text,
        boolean cutOff,
        @Nullable Integer promptTokens,
        @Nullable Integer replyTokens,
        @Nullable List<@Nullable Double> logprobs,
        @Nullable String note) {

    public static Reply of(String text) {
        return new Reply(text, false, null, null, null, null);
    }
}
