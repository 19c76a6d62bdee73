package chartlayers.scenes.questions;

import static chartlayers.scenes.dsl.Dsl.*;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.paradigms.Paradigms;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class TwinsTest {
    @Property(tries = 60, seed = "4", shrinking = ShrinkingMode.OFF)
    void aModelThatReadsOnlyTheTextGetsOneOfEachSetRight(
            @ForAll @IntRange(max = 13) int paradigm, @ForAll long seed, @ForAll long model) {
        for (List<Question> set : sets(Paradigms.ALL.get(paradigm).scene(seed))) {
            // Any function of the text is one of these, for some seed.
            long right = set.stream()
                    .filter(question -> question.answer()
                            == new Dice(model)
                                    .between(
                                            question.text() + question.choices(),
                                            0,
                                            question.choices().size() - 1))
                    .count();
            assertThat(right).isEqualTo(1);
            assertThat(set).extracting(Question::text).containsOnly(set.get(0).text());
            assertThat(set)
                    .extracting(Question::choices)
                    .containsOnly(set.get(0).choices());
            assertThat(set)
                    .extracting(Question::rightChoice)
                    .containsExactlyInAnyOrderElementsOf(set.get(0).choices());
            Statistics.collect(set.get(0).family());
        }
        Statistics.coverage(checker ->
                Questions.FAMILIES.forEach(family -> checker.check(family).count(n -> n >= 8)));
    }

    @Property(tries = 42, seed = "5", shrinking = ShrinkingMode.OFF)
    void theImagesOfASetDifferInTheFactAlone(@ForAll @IntRange(max = 13) int paradigm, @ForAll long seed) {
        Scene scene = Paradigms.ALL.get(paradigm).scene(seed);
        Scene stored = Scene.fromJson(scene.json());
        for (List<Question> set : sets(scene)) {
            Question first = set.get(0);
            Raster firstImage = first.image();
            for (Question twin : set) {
                assertThat(View.fromJson(twin.view().json()).of(stored)).isEqualTo(twin.drawing());
            }
            for (Question twin : set.subList(1, set.size())) {
                Raster image = twin.image();
                Support changed = Support.differing(
                        firstImage, image, (x, y) -> visiblyDiffer(firstImage.at(x, y), image.at(x, y)));
                assertThat(changed.size()).as(twin.toString()).isGreaterThan(16);
                assertThat(changed.minus(allowed(first).or(allowed(twin))).size())
                        .as(twin.toString())
                        .isZero();
            }
        }
    }

    @Test
    void attributionRingsHaveOneSizeAndColourAndCanAllLieInThePlot() {
        Scene scene = chart("Harbour traffic")
                .x("Port", "Oslo", "Riga", "Kiel")
                .y("Ships", 0, 80)
                .add(bars("Cargo", 32, 41, 38).labelled(), note("Provisional figures"));
        List<Question> set = Questions.of(scene).only("twin", "attribution");
        Ring ring = set.get(0).view().ring();

        assertThat(set)
                .extracting(question -> question.fact().element().kind())
                .containsExactlyInAnyOrder(Kind.GRID_LINE, Kind.BAR, Kind.NOTE, Kind.DATA_LABEL);
        assertThat(set).allSatisfy(question -> {
            Ring own = question.view().ring();
            assertThat(question.fact().relation()).isEqualTo("inside");
            assertThat(scene.resolved().plots().contains(own.box())).isTrue();
            assertThat(List.of(own.colour(), own.box().width(), own.box().height()))
                    .isEqualTo(List.of(
                            ring.colour(), ring.box().width(), ring.box().height()));
            assertThat(question.fact()
                            .element()
                            .bounds()
                            .grown(1)
                            .contains(own.box().centre()))
                    .isTrue();
        });
    }

    @Test
    void aRingNeverSpansNeighbouringBarsOrHidesOtherWords() {
        Scene narrow = chart("Fleet")
                .size(420, 300)
                .x("Year", "2020", "2021", "2022", "2023")
                .add(bars("Cargo", 9, 9, 9, 9), bars("Ferry", 9, 9, 9, 9), bars("Tug", 9, 9, 9, 9), noLegend());
        var sight = new Sight(narrow, narrow.drawing());
        var rings = new Rings(sight, new Dice(0));
        Element title = sight.element("title");

        assertThat(rings.onMark(sight.element("bar/Ferry/2021"), other -> other.layer() == Layer.DATA, new Dice(0)))
                .isEmpty();
        assertThat(rings.fits(Box.around(title.bounds().centre(), 24, 24), null))
                .isFalse();
        assertThat(rings.fits(Box.around(title.bounds().centre(), 24, 24), title))
                .isTrue();
    }

    @Test
    void aBindingTwinsAnswerIsTheNameBesideTheRingedMarksColour() {
        Scene scene = chart("Fleet")
                .x("Year", "2020", "2021")
                .add(bars("Cargo", 32, 41), bars("Ferry", 20, 25), bars("Tug", 15, 30));
        List<Question> set = Questions.of(scene).only("twin", "binding");

        assertThat(set).hasSize(3).allSatisfy(question -> {
            Raster image = question.image();
            int ringed = pixel(image, question.view().ring().box());
            Element symbol = question.drawing().of(Kind.LEGEND_SYMBOL).stream()
                    .filter(each -> pixel(image, each.bounds()) == ringed)
                    .findFirst()
                    .orElseThrow();
            Element beside = Collections.min(
                    question.drawing().of(Kind.LEGEND_ENTRY),
                    Comparator.comparingDouble(
                            entry -> Math.abs(entry.bounds().centre().y()
                                    - symbol.bounds().centre().y())));
            assertThat(question.rightChoice()).isEqualTo(beside.words());
        });
    }

    @Test
    void orderedNamesAndNamesThatOtherTextMentionsStayPut() {
        Scene months = chart("Fleet").x("Month", "Jan", "Feb", "Mar").add(bars("Cargo", 32, 41, 20));
        Scene mentioned =
                chart("Cargo beats ferry").x("Year", "2020", "2021").add(bars("Cargo", 32, 41), bars("Ferry", 20, 25));

        assertThat(Questions.of(months).only("twin", "binding")).isEmpty();
        assertThat(Questions.of(months).drops()).containsKey("names-are-ordered");
        assertThat(Questions.of(mentioned).only("twin", "binding")).isEmpty();
        assertThat(Questions.of(mentioned).drops()).containsKey("name-in-other-text");
    }

    @Test
    void aSwapNeverPassesAThirdMarkThatItMeets() {
        Drawing drawing = chart("Three")
                .x("Step", "A", "B", "C")
                .add(area("Low", 9, 1, 1), area("Middle", 1, 9, 1), area("High", 1, 1, 9))
                .drawing();

        assertThat(new Swap(List.of("area/High"), List.of("area/Low")).of(drawing))
                .isEmpty();
        assertThat(new Swap(List.of("area/High"), List.of("area/Middle"))
                        .of(drawing)
                        .orElseThrow()
                        .of(Kind.AREA))
                .extracting(Element::id)
                .containsExactly("area/Low", "area/High", "area/Middle");
    }

    private static Collection<List<Question>> sets(Scene scene) {
        return Questions.of(scene).only("twin").stream()
                .collect(groupingBy(Question::twins))
                .values();
    }

    /** Where a twin's image may differ from another's. */
    private static Support allowed(Question twin) {
        Drawing drawing = twin.drawing();
        Fact fact = twin.fact();
        return switch (twin.family()) {
            case "attribution" ->
                twin.view().ring().box().grown(Ring.THICKNESS + 1).pixels();
            case "binding" ->
                Support.union(drawing.elements().stream()
                        .filter(element -> element.layer() != Layer.DATA && element.datum() != null)
                        .map(element -> element.bounds().grown(1).pixels())
                        .toList());
            default -> touched(drawing, fact.element()).and(touched(drawing, fact.partner()));
        };
    }

    private static Support touched(Drawing drawing, Element mark) {
        return Support.union(drawing.of(Layer.DATA).stream()
                .filter(other -> Objects.equals(other.series(), mark.series()))
                .map(Element::support)
                .toList());
    }

    /** A support leaves out the faintest pixels of an edge. */
    private static boolean visiblyDiffer(int before, int after) {
        return IntStream.of(0, 8, 16)
                .anyMatch(shift -> Math.abs((before >> shift & 0xff) - (after >> shift & 0xff)) > Support.ALPHA + 1);
    }

    private static int pixel(Raster image, Box box) {
        return image.at((int) box.centre().x(), (int) box.centre().y());
    }
}
