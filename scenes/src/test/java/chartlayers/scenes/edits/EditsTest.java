package chartlayers.scenes.edits;

import static chartlayers.scenes.dsl.Dsl.*;
import static chartlayers.scenes.edits.Charts.*;
import static chartlayers.scenes.edits.Edits.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.InputException;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.raster.Raster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class EditsTest {
    @Test
    void aRecolouringIsTheChartAsIfBuiltInThatColour() {
        Edit edit = GROUPED.edit(recolor("Cargo", ORANGE));
        assertThat(edit.instruction()).isEqualTo("Change the color of the \"Cargo\" bars to orange (#f28e2b).");
        assertThat(edit.input()).isEqualTo(GROUPED.raster());
        assertThat(edit.reference())
                .isEqualTo(
                        GROUPED.series("Cargo", series -> series.color(ORANGE)).raster());
        assertThat(edit.targets()).containsExactly("bar/Cargo/Q1", "bar/Cargo/Q2", "bar/Cargo/Q3", "bar/Cargo/Q4");
        assertThat(edit.elementClass()).isEqualTo("bar");
    }

    @Test
    void theFirstFamilyThatPixelsVerifyIsTaken() {
        assertThat(COMBO.edit(sendToBack("Plan")).family()).isEqualTo(EditFamily.REORDER);
        assertThat(COMBO.edit(recolor("Plan", ORANGE)).family()).isEqualTo(EditFamily.VISIBILITY);
        assertThat(GROUPED.edit(recolor("Cargo", ORANGE)).family()).isEqualTo(EditFamily.BINDING);
        assertThat(GROUPED.edit(setValue("Cargo", "Q2", 60)).family()).isEqualTo(EditFamily.BINDING);
        assertThat(HEATMAP.edit(colormap(YELLOW, RED)).family()).isEqualTo(EditFamily.BINDING);
        assertThat(BUBBLES.series("North", Series::unlabelled)
                        .edit(bubbleScale(0.6))
                        .family())
                .isEqualTo(EditFamily.BINDING);
        assertThat(GROUPED.edit(reword("title", "Port calls")).family()).isEqualTo(EditFamily.LOCAL);
    }

    @Test
    void aRouteThatPixelsDoNotVerifyKeepsItsCounts() {
        Edit edit = GROUPED.edit(setValue("Ferries", "Q2", 10));
        Box bar = GROUPED.drawing().element("bar/Ferries/Q2").bounds();
        Box shrunk = edit.scene().drawing().element("bar/Ferries/Q2").bounds();
        int uncovered = (int) (bar.width() * (bar.height() - shrunk.height()));
        assertThat(edit.counts()).isEqualTo(new Edit.Counts(uncovered, uncovered, false, uncovered, null, 0));
        assertThat(edit.family()).isEqualTo(EditFamily.LOCAL);
        assertThat(edit.bindingDecoy()).isNull();
    }

    @Test
    void onlyTheOverlapsThresholdMovesWithK() {
        assertThat(EditFamily.of(false, 99, 16, 20, 16, 20)).isEqualTo(EditFamily.VISIBILITY);
        assertThat(EditFamily.of(false, 99, 16, 20, 16, 21)).isEqualTo(EditFamily.BINDING);
        assertThat(EditFamily.of(false, 99, 16, 20, 15, 21)).isEqualTo(EditFamily.LOCAL);
        assertThat(EditFamily.of(true, 16, 16, 20, 16, 8)).isEqualTo(EditFamily.REORDER);
        assertThat(EditFamily.of(true, 15, 15, null, null, 8)).isEqualTo(EditFamily.LOCAL);
    }

    @Test
    void theOrderDecoyHasTheWrongOneInFront() {
        Xy crossing = COMBO.overlaps().stream()
                .max(Comparator.comparingInt(Overlap::pixels))
                .map(EditsTest::inside)
                .orElseThrow();
        Edit front = COMBO.edit(recolor("Plan", ORANGE));
        assertThat(front.targetInFront()).isTrue();
        assertThat(at(front.reference(), crossing)).isEqualTo(ORANGE);
        assertThat(at(front.orderDecoy(), crossing)).isEqualTo(BLUE);
        Edit behind = COMBO.edit(recolor("Cargo", GREEN));
        assertThat(behind.targetInFront()).isFalse();
        assertThat(at(behind.reference(), crossing)).isEqualTo(RED);
        assertThat(at(behind.orderDecoy(), crossing)).isEqualTo(GREEN);
    }

    @Test
    void theBindingDecoyLeavesThePartnerAsItWas() {
        Edit recoloured = GROUPED.edit(recolor("Cargo", ORANGE));
        Xy symbol = GROUPED.drawing().element("legend-symbol/Cargo").bounds().centre();
        Xy bar = GROUPED.drawing().element("bar/Cargo/Q1").bounds().centre();
        assertThat(at(recoloured.reference(), symbol)).isEqualTo(ORANGE);
        assertThat(at(recoloured.bindingDecoy(), symbol)).isEqualTo(BLUE);
        assertThat(at(recoloured.bindingDecoy(), bar)).isEqualTo(ORANGE);

        Edit removed = GROUPED.edit(removeSeries("Cargo"));
        assertThat(at(removed.reference(), symbol)).isEqualTo(GREEN);
        assertThat(at(removed.bindingDecoy(), symbol)).isEqualTo(BLUE);
    }

    @Test
    void labelledValuesAreRoundedAsTheInstructionSays() {
        Edit edit = GROUPED.edit(multiply("Cargo", 1.15));
        assertThat(edit.instruction())
                .isEqualTo("Multiply every value of the \"Cargo\" bars by 1.15, rounding to the nearest whole number.");
        // In binary arithmetic 50 × 1.15 falls just short of 57.5.
        assertThat(labels(edit)).containsExactly("37", "47", "44", "58");
        assertThat(GROUPED.edit(multiply("Ferries", 1.15))
                        .scene()
                        .series("Ferries")
                        .values())
                .containsExactly(23.0, 28.75, 25.3, 32.2);
    }

    @Test
    void aBubblesPrintedSizeIsRoundedLikeTheOthers() {
        Edit edit = BUBBLES.edit(resizeBubble("North", "2", 0.5));
        assertThat(edit.instruction()).contains("the largest \"North\" bubble", "from 207 to 104");
        assertThat(labels(edit)).containsExactly("41", "104", "43");
    }

    @Test
    void coloursThatFollowAMarksOwnAreStated() {
        assertThat(STACKED.edit(recolor("Cargo", YELLOW)).instruction())
                .endsWith(" Make the label text black (#111111).");
        assertThat(HEATMAP.series("Cargo", Series::labelled)
                        .edit(setValue("Cargo", "Hull", 58))
                        .instruction())
                .endsWith(" Print the label \"58\" in white (#ffffff).");
        assertThat(GROUPED.add(legend(UPPER_LEFT))
                        .theme("stone")
                        .edit(background(color("#fff1a8")))
                        .instruction())
                .contains("outside the plot area and in the legend's box");
        Edit area = QUARTERS.add(area("Cargo", 32, 41, 38, 50)).edit(recolor("Cargo", ORANGE));
        Colour edge = area.scene().drawing().element("area/Cargo").inks().get(1).colour();
        assertThat(area.instruction()).endsWith("Make the outline a matching shade (" + edge.hex() + ").");
        Scene dotted = QUARTERS.add(area("Cargo", 32, 41, 38, 50).width(0).marker(CIRCLE))
                .polar();
        assertThat(dotted.edit(recolor("Cargo", ORANGE)).instruction())
                .endsWith("Make the markers a matching shade (" + edge.hex() + ").");
    }

    @Test
    void whatAReaderCannotWorkOutIsStated() {
        assertThat(GROUPED.edit(addLabels("Ferries")).instruction())
                .endsWith("reading \"20\", \"25\", \"22\" and \"28\" in turn.");
        assertThat(GROUPED.edit(removeLabels("Cargo")).instruction()).endsWith(": \"32\", \"41\", \"38\" and \"50\".");
        assertThat(GROUPED.edit(moveLegend(UPPER_LEFT)).instruction()).contains("12 px from its edges");
        assertThat(COMBO.edit(lineDash("Plan", DOTTED)).instruction()).endsWith("dotted (5 px dots, 5 px gaps).");
        assertThat(PIE.donut().edit(donutHole(0.3)).instruction())
                .startsWith("Change the donut's hole from 55% to 30%");
        assertThat(PIE.edit(transfer("Cargo", "Yachts", 10)).instruction())
                .startsWith("Take 10% of the whole from the \"Cargo\" slice");
        assertThat(STACKED.edit(setValue("Cargo", "Q1", 20)).instruction()).contains("stacked on it keep their values");
    }

    @Test
    void anOrderIsStatedOnlyIfTheInputDoesNotShowIt() {
        Scene apart = COMBO.series("Plan", line -> line.values(List.of(60.0, 65.0, 62.0, 68.0)));
        assertThat(apart.edit(shift("Plan", -40)).instruction())
                .endsWith(" Where they meet, draw the \"Plan\" line in front of the \"Cargo\" bars.");
        assertThat(COMBO.edit(shift("Plan", -10)).instruction())
                .isEqualTo("Subtract 10 from every value of the \"Plan\" line.");
    }

    @Test
    void aTextEditSaysWhatOcrShouldRead() {
        Edit kept = GROUPED.edit(textSize("Ships", 20));
        assertThat(List.of(kept.ocr(), kept.text())).containsExactly("kept", "Ships");
        Edit changed = GROUPED.edit(renameSeries("Cargo", "Tugs"));
        assertThat(List.of(changed.ocr(), changed.text())).containsExactly("changed", "Tugs");
        assertThat(GROUPED.edit(recolor("Cargo", ORANGE)).ocr()).isNull();
    }

    @Test
    void eachReasonForADropRefusesAnEdit() {
        refused(GROUPED, recolor("Cargo", BLUE), Drop.NO_CHANGE);
        refused(GROUPED, bringToFront("Cargo"), Drop.NO_CHANGE);
        refused(GROUPED, recolor("Cargo", color("#3a76d4")), Drop.FAINT);
        refused(GROUPED, setValue("Cargo", "Q2", 81), Drop.OUT_OF_RANGE);
        refused(STACKED, setValue("Cargo", "Q4", 60), Drop.OUT_OF_RANGE);
        refused(GROUPED, textSize("title", 200), Drop.CLIPS);
        refused(BUBBLES, movePoint("North", "2", 0, 5), Drop.CLIPS);
        refused(GROUPED, moveLegend(LOWER_LEFT), Drop.COLLIDES);
        refused(STACKED, setValue("Cargo", "Q2", 1), Drop.COLLIDES);
        Scene low = QUARTERS.x("Week", "1", "2", "3", "4", "5", "6", "7", "8", "9")
                .add(area("Cargo", 9, 9, 9, 9, 9, 9, 9, 9, 9).labelled(List.of(3)));
        refused(low, setValue("Cargo", "5", 80), Drop.COLLIDES);
        refused(GROUPED, textColor("title", YELLOW), Drop.ILLEGIBLE);
    }

    @Test
    void noEditDependsOnWhatTheInputHides() {
        Scene covered = QUARTERS.add(
                area("Cargo", 60, 10, 25, 60), area("Ferries", 40, 45, 45, 40).alpha(1));
        refused(covered, removeSeries("Ferries"), Drop.HIDDEN);
        refused(covered, opacity("Ferries", 0.5), Drop.HIDDEN);
        refused(covered, multiply("Cargo", 1.2), Drop.HIDDEN);
        assertThat(covered.edit(recolor("Cargo", PURPLE)).targetInFront()).isFalse();
        assertThat(covered.series("Ferries", series -> series.alpha(0.6))
                        .edit(removeSeries("Ferries"))
                        .family())
                .isEqualTo(EditFamily.VISIBILITY);
    }

    @Test
    void aMistakenNameGetsTheNearMiss() {
        assertThatThrownBy(() -> GROUPED.edit(recolor("Carg", RED)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Did you mean \"Cargo\"");
        assertThatThrownBy(() -> GROUPED.edit(setValue("Cargo", "Q5", 1))).hasMessageContaining("Q1, Q2, Q3, Q4");
        assertThatThrownBy(() -> GROUPED.edit(reword("titel", "Ports"))).hasMessageContaining("Did you mean \"title\"");
        assertThatThrownBy(() -> GROUPED.edit(multiply("Cargo", Double.NaN))).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> GROUPED.edit(lineWidth("Cargo", 4))).hasMessage("bars \"Cargo\" has no line");
    }

    @Test
    void aValueInSeveralPanelsNeedsItsPanel() {
        Scene figure = panels("Ports", GROUPED, COMBO);
        assertThatThrownBy(() -> figure.edit(setValue("Cargo", "Q2", 20))).hasMessageContaining("\"a/Cargo\"");
        Edit edit = figure.edit(setValue("b/Cargo", "Q2", 20));
        assertThat(edit.instruction()).isEqualTo("Set the value of the \"Cargo\" bar at \"Q2\" in panel (b) to 20.");
        assertThat(edit.targets()).containsExactly("bar/b/Cargo/Q2");
    }

    @Test
    void aUsersOwnEditGetsItsFamilyAndDecoys() {
        Edit own = COMBO.edit(
                customEdit("Make the plan orange.", scene -> scene.withSeries("Plan", series -> series.color(ORANGE))));
        Edit ours = COMBO.edit(recolor("Plan", ORANGE));
        assertThat(own.instruction()).isEqualTo("Make the plan orange.");
        assertThat(own.counts()).isEqualTo(ours.counts());
        assertThat(own.orderDecoy()).isEqualTo(ours.orderDecoy());
    }

    private static void refused(Scene scene, Function<Scene, Edit> edit, Drop reason) {
        assertThatThrownBy(() -> scene.edit(edit))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("[" + reason + "]");
    }

    private static List<String> labels(Edit edit) {
        return edit.scene().drawing().of(Kind.DATA_LABEL).stream()
                .map(Element::words)
                .toList();
    }

    private static Xy inside(Overlap overlap) {
        var pixels = new ArrayList<Xy>();
        overlap.shared().eroded().forEach((x, y) -> pixels.add(new Xy(x, y)));
        return pixels.get(pixels.size() / 2);
    }

    private static Colour at(Raster raster, Xy place) {
        return new Colour(raster.at((int) place.x(), (int) place.y()));
    }
}
