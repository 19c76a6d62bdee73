package chartlayers.analyses.charxiv;

import chartlayers.analyses.store.Keyed;
import org.jspecify.annotations.Nullable;

/**
 * One question about one figure.
 *
 * @param id the figure's id, followed in descriptive mode by {@code _} and the question's position
 * @param question as the model gets it
 * @param bareQuestion as the judge gets it, without instructions
 * @param answer null on the test split
 */
public record Task(
        String id,
        Mode mode,
        String question,
        String bareQuestion,
        @Nullable String answer,
        Traits traits) implements Keyed {
    /** The name of its figure's file. */
    public String image() {
        return traits.figure() + ".jpg";
    }
}
