package chartlayers.analyses.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a question run's {@code results.arrow}.
 *
 * @param id the question's id, followed by {@code @} and the rotation in a run that rotates the choices
 * @param response the raw reply, or null where there was none
 * @param choice an index into the benchmark's choices, whatever order they were shown in
 * @param question the question's id
 * @param rotation the choice shown as A, by its index in the benchmark
 * @param logprobs of each choice's letter, in the benchmark's order
 */
public record AnswerRow(
        String id,
        String status,
        @Nullable String response,
        @Nullable Integer choice,
        boolean correct,
        String question,
        int rotation,
        boolean cutOff,
        @Nullable Double seconds,
        @Nullable Integer promptTokens,
        @Nullable Integer replyTokens,
        @Nullable List<@Nullable Double> logprobs,
        @Nullable String note)
        implements Result {}
