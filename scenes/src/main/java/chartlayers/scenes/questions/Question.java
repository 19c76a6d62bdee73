package chartlayers.scenes.questions;

import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.raster.Raster;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A multiple-choice question on a chart.
 *
 * @param id unique in its chart, such as {@code binding-1} or {@code binding-twin-1b}
 * @param twins the id of its twin set; null for a named question
 * @param wording the name of the wording that gave its text
 * @param answer the right choice, counting from 0
 * @param fact what it asks about
 * @param view how its image differs from the chart
 * @param drawing what its image shows
 */
public record Question(
        String id,
        @Nullable String twins,
        String wording,
        String text,
        List<String> choices,
        int answer,
        Fact fact,
        View view,
        Drawing drawing) {
    public Question {
        choices = List.copyOf(choices);
    }

    /** {@code attribution}, {@code binding} or {@code visibility}. */
    public String family() {
        return fact.family();
    }

    /** {@code named}, where words name the element, or {@code twin}, where only the image can tell the answer. */
    public String style() {
        return twins == null ? "named" : "twin";
    }

    /** The picture that goes with it. */
    public Raster image() {
        return drawing.raster();
    }

    /** The text of the right choice. */
    public String rightChoice() {
        return choices.get(answer);
    }

    /** Its text and lettered choices, the right one starred. */
    @Override
    public String toString() {
        var line = new StringBuilder(text);
        for (int i = 0; i < choices.size(); i++) {
            line.append("  ").append((char) ('A' + i)).append(". ").append(choices.get(i));
            line.append(i == answer ? " *" : "");
        }
        return line.toString();
    }
}
