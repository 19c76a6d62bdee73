package chartlayers.scenes.edits;

import static chartlayers.scenes.dsl.Dsl.*;
import static chartlayers.scenes.edits.Charts.*;
import static chartlayers.scenes.edits.Edits.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Typeface;
import chartlayers.scenes.dsl.Scene;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The calls that only a user makes: a benchmark reaches their subtypes by another way. */
class EditCallsTest {
    private static final Scene NOTED = GROUPED.add(note("Provisional"), rule("Target", 60));
    private static final Scene POINTS = QUARTERS.add(points("Cargo", 32, 41, 38, 50));
    private static final Scene BOXES = chart("Waits")
            .x("Port", "Hull", "Cork")
            .y("Hours", 0, 20)
            .add(boxes("Wait", values(2, 3, 4, 5, 6), values(4, 5, 6, 7, 9)));

    @Test
    void eachGivesItsSubtypeAndStatesItsArguments() {
        gives(BOXES, shift("Wait", "Cork", 3), "shift-box", "box at \"Cork\" up by 3");
        gives(GROUPED, swapValues("Cargo", "Q1", "Q4"), "swap-values", "at \"Q1\" and at \"Q4\"");
        gives(STACKED, transfer("Cargo", "Ferries", "Q2", 5), "transfer-value", "take 5 from the \"Cargo\"");
        gives(NOTED, moveReference("Target", 56), "move-reference", "to 56");
        gives(GROUPED, recolor("Cargo", "Q2", ORANGE), "recolor-mark", "\"Q2\" by coloring it orange");
        gives(GROUPED, outline("Cargo", BLACK, 3), "outline", "(#000000), 3 px wide");
        gives(POINTS, markerShape("Cargo", DIAMOND), "marker-shape", "to diamonds");
        gives(POINTS, markerSize("Cargo", 1.5), "marker-size", "to 150%");
        gives(GROUPED, gridColor(RED), "grid-color", "to red");
        gives(GROUPED, gridDash(DOTTED), "grid-dash", "dotted");
        gives(GROUPED, plotBackground(color("#ffe08a")), "plot-background", "#ffe08a");
        gives(GROUPED, renameCategory("Q2", "Spring"), "rename-category", "\"Q2\" to \"Spring\"");
        gives(GROUPED, bold("title", false), "text-weight", "regular in weight");
        gives(GROUPED, italic("title", true), "text-font", "italic");
        gives(GROUPED, font("title", Typeface.SERIF), "text-font", "to DejaVu Serif");
        gives(GROUPED, legendOrder("Ferries"), "legend-order", "\"Ferries\", \"Cargo\"");
        gives(GROUPED, removeLegend(), "remove-legend", "Remove the legend");
        gives(GROUPED, axisRange(0, 100, 25), "axis-range", "0 to 100, labeled at every multiple of 25");
        gives(GROUPED, tickStep(40), "tick-step", "multiple of 40");
        gives(HEATMAP, colorbarRange(0, 100, 25), "colorbar-range", "0 to 100, labeled at every multiple of 25");
        gives(GROUPED, barWidth(0.6), "bar-width", "to 60%");
        gives(GROUPED, showGrid(false), "toggle-grid", "Remove all the grid lines");
        gives(GROUPED, alignTitle(Align.END), "title-align", "title right");
        gives(NOTED, moveNote("Provisional", UPPER_RIGHT), "move-note", "upper right corner");
        gives(NOTED, removeText("Provisional"), "remove-text", "Remove the note");
    }

    @Test
    void anEditWhoseInstructionWouldBeUntrueIsRefused() {
        refused(GROUPED, setValue("Cargo", "Q1", Double.NaN), "is NaN");
        refused(GROUPED.add(noLegend()), moveLegend(UPPER_LEFT), "has no legend to move");
        refused(STACKED.add(area("Plan", 9, 9, 9, 9)), transfer("Cargo", "Plan", "Q2", 5), "one stack");
    }

    private static void refused(Scene scene, Function<Scene, Edit> call, String words) {
        assertThatThrownBy(() -> scene.edit(call))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(words);
    }

    private static void gives(Scene scene, Function<Scene, Edit> call, String subtype, String words) {
        Edit edit = scene.edit(call);
        assertThat(edit.subtype()).hasToString(subtype);
        assertThat(edit.instruction()).contains(words);
        assertThat(edit.reference()).isNotEqualTo(edit.input());
    }
}
