package chartlayers.scenes.edits;

import static chartlayers.scenes.dsl.Dsl.*;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.edits.EditSampler.Sampled;
import chartlayers.scenes.paradigms.Paradigm;
import chartlayers.scenes.paradigms.Paradigms;
import chartlayers.scenes.raster.Support;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EditSamplerTest {
    static Stream<String> paradigms() {
        return Paradigms.ALL.stream().map(Paradigm::name);
    }

    @ParameterizedTest
    @MethodSource("paradigms")
    void everyParadigmGetsItsShareOfSoundEdits(String paradigm) {
        Scene scene = Paradigms.named(paradigm).scene(new Dice(7));
        var instructions = new ArrayList<String>();
        Map<Drop, Integer> drops = sample(scene, 7, sampled -> {
            if (!sampled.matched()) {
                instructions.add(sampled.edit().instruction());
                checkSound(scene.drawing(), sampled.edit());
            }
            assertThat(sampled.variant()).isBetween(0, 4);
        });
        assertThat(instructions).hasSize(EditSampler.EDITS_PER_CHART).doesNotHaveDuplicates();
        assertThat(drops).doesNotContainKey(Drop.INVALID);
    }

    @Test
    void theSameDiceGiveTheSameEdits() {
        assertThat(summary(3)).isEqualTo(summary(3)).isNotEqualTo(summary(4));
    }

    @Test
    void aMatchedEditIsTheSameEditWithoutTheRelation() {
        Source chart = Source.of(Charts.COMBO.pinned());
        Trial overlapping = Trial.of(chart, VisualEdits.recolor(Subject.everywhere(chart, "Plan"), ORANGE));
        Edit alone = overlapping.matched();
        assertThat(alone.instruction()).isEqualTo(overlapping.edit.instruction());
        assertThat(alone.input())
                .isEqualTo(chart.page
                        .drawing
                        .filter(element -> element.kind() != Kind.BAR)
                        .raster());
        assertThat(alone.reference())
                .isEqualTo(overlapping
                        .edit
                        .scene()
                        .drawing()
                        .filter(element -> element.kind() != Kind.BAR)
                        .raster());
        assertThat(alone.family()).isEqualTo(EditFamily.BINDING);
    }

    @Test
    void withoutItsLegendAMatchedEditPointsItsSeriesOutByColour() {
        Source chart = Source.of(Charts.GROUPED.pinned());
        Trial bound = Trial.of(chart, VisualEdits.recolor(Subject.everywhere(chart, "Ferries"), ORANGE));
        Edit free = bound.matched();
        assertThat(free.instruction())
                .isEqualTo("\"Ferries\" is drawn in green (#3a9e4b). " + bound.edit.instruction());
        assertThat(free.input()).isEqualTo(Charts.GROUPED.withoutLegend().raster());
        assertThat(free.family()).isEqualTo(EditFamily.LOCAL);
    }

    @Test
    void aMatchedEditLeavesNoHalfOfAHistogram() {
        Scene scene =
                chart("Depths").add(bins("Hull", 0, 1, values(9, 7, 5, 3)), bins("Cork", 2, 1, values(2, 4, 6, 8)));
        Source chart = Source.of(scene.pinned());
        Edit alone = Trial.of(chart, VisualEdits.recolor(Subject.everywhere(chart, "Cork"), GREEN))
                .matched();
        assertThat(alone.input())
                .isEqualTo(scene.drawing()
                        .filter(element -> !element.id().startsWith("bin/Hull"))
                        .raster());
    }

    @ParameterizedTest
    @MethodSource("paradigms")
    void repaintingWhatDiffersGivesTheWholePicture(String paradigm) {
        Drawing drawing = Paradigms.named(paradigm).scene(new Dice(11)).drawing();
        var picture = new Picture(new Page(drawing), drawing.raster());
        List<Element> some = new Dice(11).shuffled("elements", drawing.elements());
        for (int i = 0; i < 4; i++) {
            String gone = some.get(i).id();
            Drawing changed = drawing.swapped(
                            some.get(i + 1).id(), some.get(i + 2).id())
                    .filter(element -> !element.id().equals(gone));
            assertThat(picture.revised(changed).raster()).isEqualTo(changed.raster());
        }
    }

    @Test
    void aUsersOddestChartsGetEditsToo() {
        List<Scene> odd = List.of(
                chart("").x("", "a").add(bars("Only", 0), noLegend()).size(200, 200),
                chart("Huge").add(line("Debt", -4e14, 2e14, 9e14)),
                chart("Tiny")
                        .add(points("Dose", values(1e-9, 2e-9, 4e-9), values(3e-12, 1e-12, 1.0 / 3e11))
                                .fitted()
                                .size(0.5)),
                chart("Thirds").add(slice("A", 1.0 / 3).labelled(), slice("B", 2.0 / 3), slice("C", 0)),
                chart("100% \"odd\" %s").x("$1", "Other", "\\").add(cells("Rest", 5, 5)),
                panels("Mixed", Charts.PIE, Charts.COMBO.horizontal(), Charts.GROUPED.polar())
                        .size(1400, 700));
        for (Scene scene : odd) {
            assertThat(Charts.sampled(scene, 1))
                    .as(scene.toString())
                    .isNotEmpty()
                    .allSatisfy(edit -> checkSound(scene.drawing(), edit));
        }
    }

    private static void checkSound(Drawing before, Edit edit) {
        Drawing after = edit.scene().drawing();
        assertThat(edit.reference())
                .as(edit.instruction())
                .isEqualTo(after.raster())
                .isNotEqualTo(edit.input());
        assertThat(edit.counts().activePixels())
                .isEqualTo(DecoyMask.active(edit.input(), edit.reference()).size());
        assertThat(after.faults()).isSubsetOf(before.faults());
        assertThat(edit.orderDecoy() == null).isEqualTo(edit.targetInFront() == null);
        Stream.of(edit.orderDecoy(), edit.bindingDecoy())
                .filter(Objects::nonNull)
                .forEach(decoy ->
                        assertThat(DecoyMask.of(edit.reference(), decoy)).isPresent());
        if (edit.subtype().category() == Subtype.Category.TEXT || edit.subtype().recoloursMarks()) {
            var touched = Stream.concat(before.elements().stream(), after.elements().stream())
                    .filter(element -> edit.targets().contains(element.id())
                            || (edit.subtype().recoloursMarks() && element.layer() == Layer.DEPENDENT))
                    .map(element -> element.bounds().grown(2).pixels());
            assertThat(Support.differing(edit.input(), edit.reference(), (x, y) -> true)
                            .minus(Support.union(touched.toList()))
                            .size())
                    .as(edit.instruction())
                    .isZero();
        }
    }

    private static List<String> summary(long seed) {
        var lines = new ArrayList<String>();
        sample(
                Charts.COMBO,
                seed,
                sampled -> lines.add(
                        sampled.edit() + " " + sampled.edit().reference().hashCode()));
        return lines;
    }

    private static Map<Drop, Integer> sample(Scene scene, long seed, Consumer<Sampled> sink) {
        Drawing drawing = scene.drawing();
        return EditSampler.sample(scene, drawing, drawing.raster(), new Dice(seed), sink);
    }
}
