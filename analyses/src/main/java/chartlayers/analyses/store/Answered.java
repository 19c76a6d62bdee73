package chartlayers.analyses.store;

import java.util.Locale;
import java.util.Objects;

/** A question and a model's answer to it. */
public record Answered(QuestionRow question, AnswerRow result) implements Outcome {
    /** How an answer turned out. All but the first two are invalid, and count as wrong too. */
    public enum Verdict {
        RIGHT,
        WRONG,
        FAILED,
        EMPTY,
        CUT_OFF,
        UNMAPPABLE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    @Override
    public Item item() {
        return question;
    }

    @Override
    public double score() {
        return correct() ? 100 : 0;
    }

    public boolean correct() {
        return result.correct();
    }

    /** Whether the request failed or its reply names no choice. */
    public boolean invalid() {
        return result.choice() == null;
    }

    /** The raw reply; empty where there was none. */
    public String reply() {
        return Objects.requireNonNullElse(result.response(), "");
    }

    /** The score that guessing gets, in percent. */
    public double chance() {
        return 100.0 / question.choices().size();
    }

    public Verdict verdict() {
        if (!invalid()) {
            return correct() ? Verdict.RIGHT : Verdict.WRONG;
        }
        if (!result.replied()) {
            return Verdict.FAILED;
        }
        if (reply().isBlank()) {
            return Verdict.EMPTY;
        }
        return result.cutOff() ? Verdict.CUT_OFF : Verdict.UNMAPPABLE;
    }
}
