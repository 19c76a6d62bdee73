package chartlayers.workbench.runs;

import chartlayers.analyses.answers.AnswerParser;
import chartlayers.analyses.answers.PromptText;
import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.Result;
import chartlayers.workbench.models.Reply;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One asking of a question, with the choice at index {@code rotation} shown first. */
record Turn(String id, QuestionRow question, int rotation) implements Keyed {
    static List<Turn> of(List<QuestionRow> questions, boolean rotated) {
        return questions.stream()
                .flatMap(question -> IntStream.range(
                                0, rotated ? question.choices().size() : 1)
                        .mapToObj(i -> new Turn(question.id() + (rotated ? "@" + i : ""), question, i)))
                .toList();
    }

    List<String> shown() {
        return PromptText.rotated(question.choices(), rotation);
    }

    /** Its row, with choice and log-probabilities turned back into the benchmark's order. */
    AnswerRow answered(Reply reply, @Nullable Double seconds) {
        var position = AnswerParser.OURS.parse(reply.text(), shown());
        Integer choice = position.isEmpty()
                ? null
                : (position.getAsInt() + rotation) % question.choices().size();
        var logprobs = reply.logprobs();
        return new AnswerRow(
                id,
                Result.OK,
                reply.text(),
                choice,
                choice != null && choice == question.answer(),
                question.id(),
                rotation,
                reply.cutOff(),
                seconds,
                reply.promptTokens(),
                reply.replyTokens(),
                logprobs == null ? null : PromptText.rotated(logprobs, -rotation),
                reply.note());
    }

    AnswerRow failed(String cause) {
        return new AnswerRow(
                id,
                Result.failed(cause),
                null,
                null,
                false,
                question.id(),
                rotation,
                false,
                null,
                null,
                null,
                null,
                null);
    }
}
