package chartlayers.scenes.questions;

import static chartlayers.scenes.dsl.Dsl.*;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Binding;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.paradigms.Paradigm;
import chartlayers.scenes.paradigms.Paradigms;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class QuestionsTest {
    private static final Scene QUARTERS =
            chart("Harbour traffic").x("Quarter", "Q1", "Q2", "Q3", "Q4").y("Ships", 0, 60);

    @Test
    void everyParadigmsQuestionsAreSoundAndAccountedFor() {
        var relations = new HashSet<String>();
        for (Paradigm paradigm : Paradigms.ALL) {
            for (int seed = 0; seed < 4; seed++) {
                Questions questions = Questions.of(paradigm.scene(seed));
                int dropped =
                        questions.drops().values().stream().mapToInt(n -> n).sum();
                assertThat(questions.size() + dropped).isEqualTo(questions.candidates());
                assertThat(questions).extracting(Question::id).doesNotHaveDuplicates();
                for (Question question : questions.only("named")) {
                    assertThat(question.choices()).doesNotHaveDuplicates().hasSizeBetween(2, 4);
                    assertThat(question.text()).doesNotContain("{", "null");
                    assertThat(question.rightChoice()).as(question.toString()).containsIgnoringCase(truth(question));
                    if (!question.family().equals("visibility")) {
                        assertThat(Words.mention(question.text(), question.rightChoice()))
                                .as(question.toString())
                                .isFalse();
                    }
                    relations.add(question.fact().relation());
                }
            }
        }
        assertThat(relations)
                .contains(
                        "legend",
                        "data-label",
                        "category",
                        "row",
                        "column",
                        "area",
                        "radar-polygon",
                        "bubble",
                        "bar-3d");
    }

    @Test
    void aLineIsAskedAboutWithBarsAndWithAnArea() {
        Series plan = line("Plan", 20, 25, 22, 28).width(3).color(RED);
        Series cargo = bars("Cargo", 32, 41, 38, 50).color(BLUE);

        assertThat(front(QUARTERS.add(cargo, plan))).containsExactly("Plan");
        assertThat(front(QUARTERS.add(cargo, plan.behind("Cargo")))).containsExactly("Cargo");
        assertThat(front(QUARTERS.add(area("Cargo", 10, 41, 38, 10).color(BLUE).alpha(0.9), plan.behind("Cargo"))))
                .containsExactly("Cargo");
    }

    @Test
    void aLineThatEndsBehindABarDoesNotShowItsOrder() {
        Scene scene = QUARTERS.add(
                bars("Cargo", 5, 5, 5, 50),
                line("Plan", 20, 25, 22, 28).width(4).behind("Cargo"));

        assertThat(scene.overlaps()).hasSize(1);
        assertThat(front(scene)).isEmpty();
        assertThat(Questions.of(scene).drops()).containsKey("too-little-shows");
    }

    @Test
    void anOverlapNeedsACue() {
        Series rising = area("Rising", 5, 20, 35, 50).color(BLUE);
        Series falling = area("Falling", 50, 35, 20, 5).color(ORANGE);
        Scene faint =
                QUARTERS.add(rising.alpha(0.3).width(0), falling.alpha(0.3).width(0));
        Scene solid = QUARTERS.add(rising.alpha(1).width(0), falling.alpha(1).width(0));
        Scene sameColour = QUARTERS.add(
                rising.alpha(1).width(2).named(),
                falling.color(BLUE).alpha(1).width(2).named());

        assertThat(front(faint)).isEmpty();
        assertThat(Questions.of(faint).drops()).containsKey("no-cue");
        assertThat(cue(solid).name()).isEqualTo("colour");
        assertThat(cue(sameColour).name()).isEqualTo("outline");
        assertThat(cue(solid).pixels()).isEqualTo(solid.overlaps().get(0).pixels());
    }

    @Test
    void aMarkWhollyInsideAnotherOrUnderAThirdIsNotAskedAbout() {
        Scene nested = QUARTERS.add(
                area("Large", 50, 50, 50, 50), area("Small", 9, 9, 9, 9).width(0));
        Scene covered = QUARTERS.add(area("A", 50, 10, 10, 10), area("B", 10, 10, 10, 50), area("C", 5, 40, 40, 5));

        assertThat(front(nested)).isEmpty();
        assertThat(Questions.of(covered).drops()).containsKey("overlap-covered");
        assertThat(front(covered)).isNotEmpty().containsOnly("C");
    }

    @Test
    void seriesOfOneColourGetNoLegendQuestion() {
        Scene scene = QUARTERS.add(
                bars("Cargo", 10, 20, 30, 50).color(BLUE),
                bars("Ferry", 5, 15, 25, 35).color(BLUE));

        assertThat(Questions.of(scene).only("binding"))
                .noneMatch(question -> question.fact().relation().equals("legend"));
    }

    @Test
    void whatAReaderCouldTakeTwoWaysIsNotAsked() {
        Scene twoRows = QUARTERS.add(bars("Cargo", 5, 20, 20, 20).labelled(), bars("Ferry", 10, 10, 10, 30));
        Scene rose = twoRows.stacked().polar();
        Scene blocks = twoRows.projected();
        BiFunction<Scene, String, List<String>> ways =
                (scene, id) -> new Descriptions(new Sight(scene, scene.drawing()))
                        .without(scene.drawing().element(id), Relation.CATEGORY);

        assertThat(ways.apply(twoRows, "bar/Ferry/Q4")).containsExactly("the tallest bar", "the tallest \"Ferry\" bar");
        assertThat(ways.apply(rose, "rose-wedge/Ferry/Q4")).isEmpty();
        assertThat(ways.apply(blocks, "bar-3d/Ferry/Q4")).isEmpty();
        var descriptions = new Descriptions(new Sight(twoRows, twoRows.drawing()));
        assertThat(descriptions.phrase(twoRows.drawing().element("data-label/Cargo/Q1")))
                .isPresent();
        assertThat(descriptions.phrase(twoRows.drawing().element("data-label/Cargo/Q2")))
                .isEmpty();
    }

    @Test
    void aColourWordIsUsedOnlyWhereNoOtherSeriesCouldClaimIt() {
        assertThat(ColourWord.telling(BLUE, List.of(ORANGE, GREEN, GREY))).contains(ColourWord.BLUE);
        assertThat(ColourWord.telling(RED, List.of(BLUE))).contains(ColourWord.RED);
        assertThat(ColourWord.telling(BLUE, List.of(NAVY))).isEmpty();
        assertThat(ColourWord.telling(RED, List.of(MAROON))).isEmpty();
        assertThat(ColourWord.telling(BROWN, List.of())).isEmpty();
    }

    @Test
    void wordsAreMentionedOnlyWhole() {
        assertThat(Words.mention("the dashed reference line", "Reference")).isTrue();
        assertThat(Words.mention("Is it \"Côte d'Or\"?", "côte d'or")).isTrue();
        assertThat(Words.mention("the bar at \"2041\", labelled 41.5", "41")).isFalse();
    }

    @Test
    void aNameIsNeverReadAsATemplate() {
        assertThat(Wordings.ALL.word("visibility", new Dice(0), "{1} $0", "\\b").text())
                .contains("{1} $0", "\\b");
    }

    private static List<String> front(Scene scene) {
        return Questions.of(scene).only("named", "visibility").stream()
                .map(Question::rightChoice)
                .toList();
    }

    private static Cue cue(Scene scene) {
        return Questions.of(scene).only("named", "visibility").get(0).fact().cue();
    }

    /** Words of the right choice, found from the drawing's own record. */
    private static String truth(Question question) {
        Drawing drawing = question.drawing();
        Element element = question.fact().element();
        Element partner = question.fact().partner();
        if (question.family().equals("attribution")) {
            return element.kind().layer().toString();
        }
        if (question.family().equals("binding")) {
            assertThat(element.bindings()).extracting(Binding::partner).contains(partner.id());
            return partner.words();
        }
        assertThat(drawing.order(element.id())).isGreaterThan(drawing.order(partner.id()));
        return element.partners(Relation.MARK_LABEL).stream()
                .map(id -> drawing.element(id).words())
                .filter(question.choices()::contains)
                .findFirst()
                .orElse(element.series());
    }
}
