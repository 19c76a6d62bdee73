package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.DATA;
import static chartlayers.scenes.dsl.Dsl.DEPENDENT;
import static chartlayers.scenes.dsl.Dsl.REFERENCE;
import static chartlayers.scenes.dsl.Dsl.chart;
import static chartlayers.scenes.dsl.Dsl.line;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.Dice;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Binding;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.dsl.Axis;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Theme;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ParadigmsTest {
    private static final List<Scene> SCENES = Paradigms.ALL.stream()
            .flatMap(paradigm -> IntStream.range(0, 12).mapToObj(paradigm::scene))
            .toList();

    @Test
    void everyChartIsLegibleAndHasThreeLayersOrMore() {
        for (Scene scene : SCENES) {
            Drawing drawing = scene.drawing();
            assertThat(Legibility.illegible(drawing)).as(scene.title()).isEmpty();
            assertThat(drawing.elements()).extracting(Element::id).doesNotHaveDuplicates();
            assertThat(drawing.elements().stream().map(Element::layer).distinct())
                    .hasSizeGreaterThanOrEqualTo(3);
            for (Binding binding : drawing.bindings()) {
                assertThat(drawing.element(binding.partner()).layer()).isIn(REFERENCE, DEPENDENT);
            }
            for (Element note : drawing.of(Kind.NOTE)) {
                assertThat(scene.resolved().facets())
                        .anyMatch(facet -> facet.area().contains(note.bounds()));
            }
        }
    }

    @Test
    void everyClassOfElementIsDrawn() {
        var drawn = SCENES.stream()
                .flatMap(scene -> scene.elements().stream())
                .map(Element::kind)
                .distinct();
        assertThat(drawn).containsExactlyInAnyOrder(Kind.values());
    }

    @Property(seed = "4", tries = 42)
    void sheetsRecomposeAndJsonRedrawsTheChart(@ForAll long seed) {
        Scene scene = new Dice(seed).pick("paradigm", Paradigms.ALL).scene(seed);
        Drawing drawing = scene.drawing();
        Raster chart = drawing.raster();
        var image = new Drawing(scene.width(), scene.height(), scene.background(), List.of(), List.of())
                .raster()
                .toImage();
        var graphics = image.createGraphics();
        drawing.sheets().forEach(sheet -> graphics.drawImage(sheet.raster().toImage(), 0, 0, null));
        var laid = new Raster(scene.width(), scene.height(), (int[])
                image.getRaster().getDataElements(0, 0, scene.width(), scene.height(), null));
        Support far = Support.differing(
                chart,
                laid,
                (x, y) -> IntStream.of(0, 8, 16)
                        .anyMatch(shift ->
                                Math.abs((chart.at(x, y) >> shift & 255) - (laid.at(x, y) >> shift & 255)) > 4));
        assertThat(far.size()).isZero();
        assertThat(Scene.fromJson(scene.json())).isEqualTo(scene);
        assertThat(scene.json())
                .contains("\"background\":\"" + scene.theme().background().hex());
    }

    @Property(seed = "5", tries = 42)
    void aSupportIsTheElementDrawnAlone(@ForAll long seed) {
        var dice = new Dice(seed);
        Drawing drawing = dice.pick("scene", SCENES).drawing();
        Element element = dice.pick("element", dice.chance("mark", 0.7) ? drawing.of(DATA) : drawing.elements());
        Raster alone = drawing.raster(element.id());
        Support inked = Support.rectangle(0, 0, drawing.width(), drawing.height())
                .where((x, y) -> alone.at(x, y) >>> 24 > Support.ALPHA);
        assertThat(element.support().size())
                .isEqualTo(inked.size())
                .isEqualTo(element.support().shared(inked));
    }

    @Test
    void theLegendsOrderDoesNotTellWhichIsInFront() {
        long firstInFront = IntStream.range(0, 60)
                .mapToObj(Paradigms.named("radar").series(2)::scene)
                .filter(scene -> scene.series()
                        .get(0)
                        .id()
                        .equals(scene.overlaps().get(0).front().series()))
                .count();
        assertThat(firstInFront).isBetween(20L, 40L);
    }

    @Test
    void aSettingChangesOnlyItsOwnThing() {
        Paradigm area = Paradigms.named("area");
        Scene faint = area.alpha(0.3).scene(1);
        assertThat(faint.series()).allMatch(series -> series.style().alpha() == 0.3);
        assertThat(faint.drawing().without(DATA, DEPENDENT))
                .isEqualTo(area.scene(1).drawing().without(DATA, DEPENDENT));
        for (Paradigm paradigm : Paradigms.ALL) {
            assertThat(paradigm.series(1).scene(0).series()).hasSize(1);
            assertThat(paradigm.series(7).scene(0).series()).hasSize(7);
            if (paradigm.variable().contains("overlap")) {
                assertThat(shared(paradigm.overlap(1))).as(paradigm.name()).isGreaterThan(shared(paradigm.overlap(0)));
            }
        }
        assertThatThrownBy(() -> Paradigms.named("pie").overlap(1)).hasMessageContaining("no setting \"overlap\"");
    }

    @Test
    void onlyTheAllowedThemesAndTopicsAreUsed() throws Exception {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(Paradigms.named("pie").themes(List.of("lagoon")).topics(List.of("coffee")));
        }
        var sent = (Paradigm) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertThat(sent.scene(3).theme().name()).isEqualTo("lagoon");
        assertThat(sent.scene(3).topic()).isEqualTo("coffee");
    }

    @Test
    void aUsersParadigmTakesAThemeUnlessItSetsOne() {
        Paradigm.Roll roll = dice -> chart("Mine").add(line("A", dice.between("a", 1, 9), 5));
        assertThat(Paradigm.of("mine", roll)
                        .themes(List.of("lagoon"))
                        .scene(0)
                        .theme()
                        .name())
                .isEqualTo("lagoon");
        assertThat(Paradigm.of("mine", dice -> roll.scene(dice).theme("plain"))
                        .themes(List.of("lagoon"))
                        .scene(0)
                        .theme()
                        .name())
                .isEqualTo("plain");
    }

    @Test
    void themesHaveContrast() {
        for (Theme theme : Theme.ALL) {
            assertThat(theme.muted().contrast(theme.ground())).as(theme.name()).isGreaterThan(4.5);
            assertThat(theme.gridColour().distance(theme.ground()))
                    .as(theme.name())
                    .isGreaterThan(9);
            for (Colour colour : theme.palette()) {
                assertThat(colour.distance(theme.ground()))
                        .as("%s %s", theme, colour)
                        .isGreaterThan(35);
                assertThat(theme.palette())
                        .as(theme.name())
                        .filteredOn(other -> other.distance(colour) < 22)
                        .containsExactly(colour);
            }
        }
    }

    @Test
    void everyTopicHasEnoughUnorderedNames() {
        for (Topic topic : Topic.ALL) {
            assertThat(topic.groups().names())
                    .hasSizeGreaterThanOrEqualTo(7)
                    .doesNotHaveDuplicates()
                    .doesNotContainAnyElementsOf(topic.categories().names());
            assertThat(topic.categories().names())
                    .hasSizeGreaterThanOrEqualTo(8)
                    .doesNotHaveDuplicates();
            assertThat(topic.criteria()).hasSizeGreaterThanOrEqualTo(6);
            assertThat(Axis.looksOrdered(topic.categories().names())).isFalse();
        }
    }

    private static int shared(Paradigm paradigm) {
        return IntStream.range(0, 3)
                .mapToObj(paradigm::scene)
                .flatMap(scene -> scene.overlaps().stream())
                .mapToInt(Overlap::pixels)
                .sum();
    }
}
