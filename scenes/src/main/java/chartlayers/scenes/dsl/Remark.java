package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Words tied to no mark or scale: a subtitle, a caption, a source note, or a free note in the plot area.
 *
 * @param seed which of the free spots a note takes; null for the highest
 */
public record Remark(Kind kind, String words, @Nullable Long seed) implements Part {
    /** A note in any free spot, chosen by a seed, so that its place does not give its layer away. */
    public Remark anywhere(long choice) {
        return new Remark(kind, words, choice);
    }
}
