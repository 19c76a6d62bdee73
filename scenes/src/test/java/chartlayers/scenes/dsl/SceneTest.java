package chartlayers.scenes.dsl;

import static chartlayers.scenes.dsl.Dsl.BLUE;
import static chartlayers.scenes.dsl.Dsl.DATA;
import static chartlayers.scenes.dsl.Dsl.RED;
import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.WHITE;
import static chartlayers.scenes.dsl.Dsl.area;
import static chartlayers.scenes.dsl.Dsl.bars;
import static chartlayers.scenes.dsl.Dsl.boxes;
import static chartlayers.scenes.dsl.Dsl.bubbles;
import static chartlayers.scenes.dsl.Dsl.callout;
import static chartlayers.scenes.dsl.Dsl.cells;
import static chartlayers.scenes.dsl.Dsl.chart;
import static chartlayers.scenes.dsl.Dsl.histogram;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.line;
import static chartlayers.scenes.dsl.Dsl.note;
import static chartlayers.scenes.dsl.Dsl.panels;
import static chartlayers.scenes.dsl.Dsl.points;
import static chartlayers.scenes.dsl.Dsl.rule;
import static chartlayers.scenes.dsl.Dsl.slice;
import static chartlayers.scenes.dsl.Dsl.values;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Binding;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Fault;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Sheet;
import chartlayers.scenes.raster.Support;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SceneTest {
    private static final Scene HARBOUR = chart("Harbour traffic")
            .x("Quarter", "Q1", "Q2", "Q3", "Q4")
            .y("Ships", 0, 60)
            .add(
                    bars("Cargo", 32, 41, 38, 50).color(BLUE).labelled(),
                    line("Plan", 35, 38, 44, 47).behind("Cargo"),
                    legend(RIGHT));

    private static final Scene TWO = chart("Two").x("", "a", "b", "c");

    @Test
    void theShortestFormIsAWholeScene() {
        Scene scene = TWO.add(bars("Cargo", 32, 41, 38));
        assertThat(scene.resolved().facets().get(0).y()).isEqualTo(new Scale(0, 45, 5));
        assertThat(scene.drawing().sheets())
                .extracting(Sheet::fileName)
                .containsExactly("0-reference.png", "1-data.png", "2-text.png", "3-dependent.png");
    }

    @Test
    void aBarIsAsTallAsItsValue() {
        Box plot = HARBOUR.resolved().plots();
        Box bar = HARBOUR.drawing().element("bar/Cargo/Q2").bounds();
        assertThat(bar.bottom()).isEqualTo(plot.bottom());
        assertThat(bar.height()).isCloseTo(plot.height() * 41 / 60, within(0.5));
        assertThat(HARBOUR.raster()
                        .at((int) bar.centre().x(), (int) bar.centre().y()))
                .isEqualTo(BLUE.argb());
    }

    @Test
    void aMarkIsBoundToItsPartners() {
        assertThat(HARBOUR.drawing().element("bar/Cargo/Q2").bindings())
                .extracting(binding -> binding.relation() + " " + binding.partner())
                .containsExactlyInAnyOrder(
                        "legend legend-entry/Cargo", "data-label data-label/Cargo/Q2", "category category-label/Q2");
        assertThat(TWO.add(cells("r", 1, 2, 3), cells("s", 4, 5, 6))
                        .drawing()
                        .element("cell/s/b")
                        .bindings())
                .extracting(Binding::partner)
                .containsExactlyInAnyOrder("row-label/s", "column-label/b", "colorbar");
    }

    @Test
    void behindDecidesWhichIsInFront() {
        assertThat(HARBOUR.overlaps())
                .isNotEmpty()
                .allMatch(pair -> pair.rear().id().equals("line/Plan"));
        assertThat(HARBOUR.withPaintOrder(List.of("Cargo", "Plan")).overlaps())
                .isNotEmpty()
                .allMatch(pair -> pair.front().id().equals("line/Plan"));
    }

    @Test
    void marksThatMerelyAbutAreNoPair() {
        assertThat(TWO.stacked().add(area("A", 3, 1, 2), area("B", 1, 1, 1)).overlaps())
                .isEmpty();
        assertThat(chart("Pie").add(slice("A", 30), slice("B", 1)).overlaps()).isEmpty();
        assertThat(TWO.add(area("A", 3, 1, 2), area("B", 1, 3, 1)).overlaps()).hasSize(1);
    }

    @Test
    void anEditChangesNoPixelOutsideItsElements() {
        Drawing before = HARBOUR.drawing();
        Drawing after = HARBOUR.withSeries("Cargo", cargo -> cargo.value(1, 12.25))
                .withSeriesNames(Map.of("Plan", "P"))
                .drawing();
        Support touched = Support.union(Stream.of(before, after)
                .flatMap(drawing -> Stream.of("bar/Cargo/Q2", "data-label/Cargo/Q2", "legend-entry/Plan")
                        .map(drawing::element))
                .map(element -> element.bounds().pixels())
                .toList());
        Support changed = Support.differing(before.raster(), after.raster(), (x, y) -> true);
        assertThat(changed.size()).isGreaterThan(1000);
        assertThat(changed.minus(touched).size()).isZero();
        assertThat(after.element("data-label/Cargo/Q2").words()).isEqualTo("12.25");
    }

    @Test
    void aRemovedSeriesLeavesTheOthersWhereTheyWere() {
        Scene scene = TWO.add(bars("A", 9, 9, 9), bars("B", 1, 2, 3));
        assertThat(scene.withoutSeries("A").drawing().of(Kind.BAR))
                .isEqualTo(scene.drawing().of(Kind.BAR).subList(3, 6));
    }

    @Test
    void namesTradePlacesAndIdsStay() {
        Drawing drawing = HARBOUR.withCategoryNames(Map.of("Q1", "Q2", "Q2", "Q1"))
                .withSeriesNames(Map.of("Cargo", "Plan", "Plan", "Cargo"))
                .withLegendOrder(List.of("Plan", "Cargo"))
                .drawing();
        assertThat(drawing.element("bar/Cargo/Q1").phrase()).isEqualTo("the \"Plan\" bar at \"Q2\"");
        assertThat(drawing.of(Kind.LEGEND_ENTRY))
                .extracting(Element::id)
                .containsExactly("legend-entry/Plan", "legend-entry/Cargo");
        assertThat(drawing.faults()).isEmpty();
    }

    @Test
    void clippedAndCollidingTextIsFound() {
        assertThat(HARBOUR.faults()).isEmpty();
        assertThat(HARBOUR.withText("title", text -> text.moved(-40, 0)).faults())
                .containsExactly(new Fault("title", null));
        assertThat(HARBOUR.withText("axis-title/x", text -> text.moved(-95, -28))
                        .faults())
                .containsExactly(new Fault("axis-title/x", "category-label/Q2"));
    }

    @Test
    void crowdedLabelsAreWrappedSlantedOrThinned() {
        for (int count : new int[] {5, 14, 60, 300}) {
            for (String suffix : List.of("", " of the northern coast")) {
                var names = IntStream.range(0, count)
                        .mapToObj(i -> "Port " + (char) ('A' + i % 26) + (char) ('a' + i / 26) + suffix)
                        .toList();
                Scene scene = chart("Ports")
                        .x("Port", names)
                        .add(bars(
                                "Ships",
                                IntStream.range(0, count).asDoubleStream().toArray()));
                for (Scene each :
                        List.of(scene, scene.ordered(), scene.horizontal(), scene.polar(), scene.projected())) {
                    assertThat(each.faults())
                            .as("%d%s %s", count, suffix, each.facets().get(0).coordinates())
                            .isEmpty();
                }
            }
        }
    }

    @Test
    void statisticsAreThoseOfTheSamples() {
        Drawing box = chart("Box")
                .x("", "a")
                .add(boxes("S", values(1, 2, 3, 4, 5, 6, 7, 8, 40)).labelled())
                .drawing();
        assertThat(box.element("data-label/S/a").words()).isEqualTo("5");
        assertThat(box.of(Kind.OUTLIER))
                .extracting(Element::phrase)
                .containsExactly("the \"S\" outlier of 40 at \"a\"");
        Series bins = histogram("H", 0.1, 0.3, 0.3, 0.35, 0.6, 0.7, 0.7, 0.7);
        assertThat(bins.x()).containsExactly(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8);
        assertThat(bins.values()).containsExactly(1.0, 0.0, 3.0, 0.0, 0.0, 1.0, 3.0);
        Drawing fit = chart("Fit")
                .add(points("P", values(0, 1, 2), values(1, 3, 5)).fitted())
                .drawing();
        assertThat(fit.element("fitted-line/P")
                        .support()
                        .shared(fit.element("point/P/2").support()))
                .isGreaterThan(25);
    }

    @Test
    void numbersPrintAsPeopleWriteThem() {
        assertThat(Stream.of(0.1 + 0.2, 2024.0, -123456.5, 1.0 / 3, 2e-7, 123456789.0)
                        .map(value -> Numbers.shown(value, 0)))
                .containsExactly("0.3", "2024", "−123,456.5", "0.333", "0.0000002", "123,456,789");
        assertThat(TWO.add(bars("A", 10.0 / 3, 0.1 / 3, 2).labelled()).drawing().of(Kind.DATA_LABEL))
                .extracting(Element::words)
                .containsExactly("3.33", "0.03", "2.00");
        assertThat(TWO.y("", 0, 10_000).add(bars("A", 1, 2, 3)).drawing().of(Kind.TICK_LABEL))
                .extracting(Element::words)
                .contains("8,000", "10,000");
    }

    @Test
    void mistakesNameTheElementAndTheStage() {
        refused(() -> TWO.add(bars("A", 1, 2)), "bars \"A\" has 2 values, but the x axis has 3 categories [scene]");
        refused(
                () -> TWO.add(bars("A", 1, Double.NaN, 2)),
                "value 2 of bars \"A\" is NaN, not a finite number [scene]");
        refused(() -> TWO.add(bars("A")), "bars \"A\" has no values [scene]");
        refused(() -> TWO.add(points("A", values(1, 2), values(1))), "points \"A\" has 1 values but 2 x values");
        refused(() -> TWO, "\"Two\" has no data");
        refused(
                () -> HARBOUR.add(line("B", 1, 2, 3, 4).behind("Carg")),
                "no series \"Carg\" in \"Harbour traffic\"; it has Cargo, Plan, B. Did you mean \"Cargo\"? [layout]");
        refused(() -> HARBOUR.withSeries("Plan", plan -> plan.behind("Carg")), "no series \"Carg\"");
        refused(
                () -> HARBOUR.series("Cargo", cargo -> cargo.behind("Plan")),
                "a cycle of behind: \"Cargo\" is behind \"Plan\" is behind \"Cargo\"");
        refused(
                () -> HARBOUR.y("Ships", 0, 45),
                "bars \"Cargo\" reaches 50, but the y axis runs from 0 to 45 [drawing]");
        refused(() -> HARBOUR.add(note("港")), "no bundled font has the character \"港\" (U+6E2F)");
        refused(() -> HARBOUR.withText("data-label/Cargo/Q1", text -> text.words("99")), "come from the data");
        refused(() -> HARBOUR.polar(), "line \"Plan\" cannot be drawn on polar coordinates");
        refused(() -> HARBOUR.size(5000, 500), "from 200 to 4096");
        refused(() -> chart("Big").add(line("A", new double[Scene.MAX_VALUES + 1])), "250,000");
    }

    @Test
    void largeScenesDraw() {
        var dice = new Dice(1);
        double[] x = IntStream.range(0, 100_000)
                .mapToDouble(i -> dice.uniform("x" + i, 0, 1))
                .toArray();
        double[] y = IntStream.range(0, 100_000)
                .mapToDouble(i -> dice.uniform("y" + i, 0, 1))
                .toArray();
        Drawing scatter =
                chart("Many").add(points("P", x, y).size(2).color(RED).alpha(1)).drawing();
        assertThat(scatter.of(Kind.POINT)).hasSize(100_000);
        assertThat(scatter.raster().at(500, 400)).isNotEqualTo(WHITE.argb());
        var names = IntStream.range(0, 200).mapToObj(Integer::toString).toList();
        Drawing heatmap = chart("Grid")
                .x("", names)
                .add(names.stream()
                        .map(name -> cells(name, Arrays.copyOf(x, 200)))
                        .toList())
                .drawing();
        assertThat(heatmap.of(Kind.CELL)).hasSize(40_000);
        assertThat(heatmap.faults()).isEmpty();
        assertThat(heatmap.overlaps()).isEmpty();
    }

    @Property(seed = "3", tries = 300)
    void anySceneDrawsOrIsRefusedClearly(@ForAll long seed) {
        Scene scene;
        Drawing drawing;
        try {
            scene = anyScene(new Dice(seed));
            drawing = scene.drawing();
        } catch (InputException e) {
            assertThat(e).hasMessageFindingMatch("\\[(scene|layout|drawing)]$");
            return;
        }
        assertThat(drawing.elements()).extracting(Element::id).doesNotHaveDuplicates();
        assertThat(drawing.of(DATA))
                .allMatch(mark -> scene.resolved().plots().grown(45).contains(mark.bounds()));
        assertThat(Scene.fromJson(scene.json()).raster()).isEqualTo(drawing.raster());
    }

    private static Scene anyScene(Dice dice) {
        int count = dice.pick("count", List.of(1, 2, 3, 7));
        double scale = dice.pick("scale", List.of(0.0, 1e-200, 1e-9, 1.0, 1.0, 40.0, -5.0, 1e13));
        double offset = dice.pick("offset", List.of(0.0, 0.0, 0.0, -0.5 * scale, 2000.0, 1e14));
        Function<String, double[]> numbers = name -> IntStream.range(0, count)
                .mapToDouble(i -> offset + scale * dice.uniform(name + i, 0, 1))
                .toArray();
        Mark mark = dice.pick("mark", List.of(Mark.values()));
        Scene scene = chart("Any").size(dice.between("width", 300, 700), dice.between("height", 300, 500));
        if (!Set.of(Mark.BUBBLES, Mark.BINS).contains(mark) && dice.chance("categories", 0.8)) {
            scene = scene.x(
                    "x", IntStream.range(0, count).mapToObj(i -> "c" + i).toList());
        }
        for (String name : List.of("A", "B").subList(0, dice.between("series", 1, 2))) {
            double[] values = numbers.apply(name);
            Series series = switch (mark) {
                case BARS -> bars(name, values);
                case LINE -> line(name, values).named();
                case AREA -> area(name, values);
                case POINTS ->
                    scene.facets().get(0).x().categorical()
                            ? points(name, values)
                            : points(name, numbers.apply("x"), values).fitted();
                case BUBBLES -> bubbles(name, numbers.apply("x"), values, numbers.apply("size"));
                case BINS -> histogram(name, values);
                case BOXES -> boxes(name, Collections.nCopies(count, values).toArray(double[][]::new));
                case CELLS -> cells(name, values);
                case SLICE -> slice(name, values[0]).named();
            };
            scene = scene.add(dice.chance("labelled", 0.5) ? series.labelled() : series);
        }
        List<UnaryOperator<Scene>> twists = List.of(
                Scene::stacked,
                Scene::horizontal,
                Scene::polar,
                Scene::projected,
                each -> each.add(note("A note")),
                each -> each.add(rule("Rule", offset)),
                each -> each.add(callout("A", 0, "Here")),
                each -> each.add(legend(dice.pick("legend", List.of(Position.values())))),
                each -> panels("Both", each, each));
        for (int i = 0; i < twists.size(); i++) {
            scene = dice.chance("twist " + i, 0.15) ? twists.get(i).apply(scene) : scene;
        }
        return scene;
    }

    @Test
    void aChangeToWhatIsNotThereIsRefused() {
        refused(() -> HARBOUR.withY(3, new Scale(0, 100, 10)), "has no panel 3");
        refused(() -> HARBOUR.withRules(-1, List.of()), "has no panel -1");
        refused(() -> HARBOUR.withSeries(1, "Cargo", Series::labelled), "has no panel 1");
        refused(() -> HARBOUR.withCategoryNames(Map.of("Q9", "Winter")), "no category \"Q9\"");
    }

    @Test
    void slashesInNamesNeverGiveTwoMarksOneId() {
        Scene slashed = chart("Rates").x("Unit", "B/C", "C").add(bars("A", 1, 2));
        refused(() -> slashed.add(bars("A/B", 3, 4)), "A/B/C");
        Scene renamed = slashed.add(bars("A/D", 3, 4)).withSeriesNames(Map.of("A/D", "A/B"));
        assertThat(renamed.drawing().elements()).extracting(one -> one.id()).doesNotHaveDuplicates();
    }

    @Test
    void aSeriesCanBeRenamedByTheNameThatItShows() {
        Scene twice = HARBOUR.withSeriesNames(Map.of("Cargo", "Bulk")).withSeriesNames(Map.of("Bulk", "Ore"));
        assertThat(twice.series("Cargo").name()).isEqualTo("Ore");
    }

    @Test
    void anotherXRangeMovesTheMarksAndKeepsThePlotArea() {
        Scene scene = chart("Trips").x("km", 0, 10).add(points("A", values(10), values(1)));
        Box area = scene.resolved().plots();
        assertThat(scene.withX(0, new Scale(0, 20, 5))
                        .drawing()
                        .element("point/A/1")
                        .bounds()
                        .centre()
                        .x())
                .isCloseTo(area.centre().x(), within(1e-9));
    }

    @Test
    void binsThatCrossZeroHaveRoundEdges() {
        assertThat(Dsl.bins("A", -0.3, 0.1, values(1, 2, 3, 4)).x()).containsExactly(-0.3, -0.2, -0.1, 0.0, 0.1);
        assertThat(Dsl.bins("A", -59.9, 0.1, new double[600]).x()).endsWith(-0.1, 0.0, 0.1);
    }

    @Test
    void binsAndBoxesAreRefusedByTheirOwnNames() {
        refused(() -> chart("T").add(histogram("A")), "histogram \"A\" has no samples");
        refused(() -> chart("T").add(histogram("A", 1, Double.NaN)), "sample 2 of histogram \"A\" is NaN");
        refused(() -> chart("T").add(histogram("A", 1, 2).x(List.of())), "but 0 x values");
        refused(() -> chart("T").x("", "a").add(boxes("A", values(1, 2)).x(List.of())), "but 0 x values");
    }

    @Test
    void theSmallestTextStillHasALegend() {
        assertThat(HARBOUR.theme(Theme.DEFAULT.size(4)).drawing().of(Kind.LEGEND_SYMBOL))
                .hasSize(2)
                .allMatch(symbol -> !symbol.support().isEmpty());
    }

    @Test
    void aDamagedSceneFileIsRefusedAndNotFilledIn() {
        String json = HARBOUR.json();
        refused(() -> Scene.fromJson("null"), "not a scene");
        refused(() -> Scene.fromJson(json + json), "not a scene");
        refused(() -> Scene.fromJson(json.replace("\"alpha\"", "\"opacity\"")), "'alpha'");
        refused(() -> Scene.fromJson(json.replace("\"theme\"", "\"look\"")), "'theme'");
        refused(() -> Scene.fromJson(json.replace("\"width\":1024", "\"width\":10")), "not a scene: the width of");
        Scene restyled = HARBOUR.withText("title", text -> text.size(20));
        assertThat(Scene.fromJson(restyled.json())).isEqualTo(restyled);
    }

    private static void refused(Supplier<Scene> scene, String message) {
        assertThatThrownBy(() -> scene.get().drawing())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
