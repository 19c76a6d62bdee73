package chartlayers.scenes.questions;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.dsl.Scene;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * How a question's image differs from its chart. With the chart's scene, this is enough to draw the image again.
 *
 * @param names the names that trade places, in a binding twin
 * @param swap the marks that trade depths, in a visibility twin
 * @param ring what points the element out
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record View(
        @Nullable Renaming names,
        @Nullable Swap swap,
        @Nullable Ring ring) {
    /** The chart as it is. */
    public static final View PLAIN = new View(null, null, null);

    /** The view that {@link #json} wrote. */
    public static View fromJson(@Nullable String json) {
        return json == null ? PLAIN : Json.parse(json, View.class, "a question's view");
    }

    /** As a table stores it: null for the chart as it is. */
    public @Nullable String json() {
        return equals(PLAIN) ? null : Json.line(this);
    }

    /** The scene, drawn this way. */
    public Drawing of(Scene scene) {
        return finish((names == null ? scene : names.of(scene)).drawing());
    }

    /** Swaps and rings a drawing that already has the names. */
    Drawing finish(Drawing named) {
        Drawing ordered = swap == null
                ? named
                : swap.of(named).orElseThrow(() -> new InputException("this chart does not allow " + swap));
        return ring == null ? ordered : ring.on(ordered);
    }
}
