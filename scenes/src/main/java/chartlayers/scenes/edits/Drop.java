package chartlayers.scenes.edits;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Slugs;

/** Why a candidate is no edit. */
public enum Drop {
    NO_CHANGE,
    /** A value leaves its axis or colorbar. */
    OUT_OF_RANGE,
    /** Text runs off the page or out of its frame, or a mark out of the plot area. */
    CLIPS,
    /** Text meets other text, or comes to lie on marks that are not its own. */
    COLLIDES,
    /** The result depends on a mark that the input hides. */
    HIDDEN,
    /** Hardly a pixel changes visibly, or a recolouring moves too little. */
    FAINT,
    /** Text loses its contrast with what is under it. */
    ILLEGIBLE,
    /** The scene does not take the new parameter, such as a marker too small to draw. */
    INVALID,
    /** A candidate with this instruction has been tried already. */
    REPEAT,
    /** A matched edit is still in its original's family. */
    UNMATCHED;

    /** Thrown for a candidate that is dropped. Users see it as the reason why their edit is refused. */
    static final class Refusal extends InputException {
        private static final long serialVersionUID = 1L;

        final Drop reason;

        private Refusal(Drop reason, String detail) {
            super("the edit is refused: " + detail + " [" + reason + "]");
            this.reason = reason;
        }
    }

    Refusal because(String detail) {
        return new Refusal(this, detail);
    }

    /** The name in a manifest, such as {@code out-of-range}. */
    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
