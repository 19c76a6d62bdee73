package chartlayers.scenes.questions;

import chartlayers.scenes.drawing.Drawing;
import java.util.List;

/** What becomes of a candidate. */
sealed interface Verdict permits Drop, Verdict.Kept {
    /**
     * One named question, or a twin set.
     *
     * @param choices in any order
     */
    record Kept(Wordings.Worded worded, List<String> choices, List<Shown> images) implements Verdict {}

    /** One image of a question, and the choice that is right on it. */
    record Shown(String answer, Fact fact, View view, Drawing drawing) {}

    /** Keeps a named question, unless its words hold its answer. */
    static Verdict named(Wordings.Worded worded, List<String> choices, String answer, Fact fact, Drawing drawing) {
        return Words.mention(worded.text(), answer)
                ? Drop.WORDING_GIVES_ANSWER
                : new Kept(worded, choices, List.of(new Shown(answer, fact, View.PLAIN, drawing)));
    }
}
