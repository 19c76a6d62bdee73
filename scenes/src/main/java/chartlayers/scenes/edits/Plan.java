package chartlayers.scenes.edits;

import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.dsl.Scene;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A candidate edit, not yet drawn.
 *
 * @param after the scene with its parameters changed
 * @param targets the elements that the instruction is about, before or after
 */
record Plan(Subtype subtype, String instruction, Scene after, Predicate<Element> targets) {
    /** The test for elements of some classes. */
    static Predicate<Element> kinds(Kind... kinds) {
        Set<Kind> wanted = Set.of(kinds);
        return element -> wanted.contains(element.kind());
    }

    /** The test for one element. */
    static Predicate<Element> only(String id) {
        return element -> element.id().equals(id);
    }
}
