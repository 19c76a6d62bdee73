package chartlayers.analyses.answers;

import chartlayers.scenes.InputException;
import java.util.List;
import java.util.OptionalInt;

/** Maps a model's reply to one of the choices, which it saw lettered from A. */
@FunctionalInterface
public interface AnswerParser {
    /**
     * The default: the choice that a careful reader would take, or nothing. With two choices, a reply that says which
     * lies behind is read as naming the one in front.
     */
    AnswerParser OURS = CarefulReader::read;

    /** Our reconstruction of the paper's rules, which read "A title belongs to the Text layer" as A. */
    AnswerParser PAPER = PaperRules::read;

    /** The index of the choice, counting from 0, or nothing if the reply names none or several. */
    OptionalInt parse(String reply, List<String> choices);

    /** The parser called {@code ours} or {@code paper}. */
    static AnswerParser named(String name) {
        return switch (name) {
            case "ours" -> OURS;
            case "paper" -> PAPER;
            default -> throw new InputException("no answer parser \"" + name + "\"; there are ours and paper");
        };
    }
}
