package chartlayers.analyses.studies;

import static chartlayers.analyses.studies.Studies.*;
import static chartlayers.analyses.studies.Synthetic.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.scenes.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionStudiesTest {
    @TempDir
    Path folder;

    private Synthetic made;

    @BeforeEach
    void makeBenchmark() {
        made = Synthetic.ofCharts(folder.resolve("one"), 40);
    }

    @Test
    void anEmptyFamilyIsNoDataAndSoIsItsMacro() {
        Study study = accuracy(made.guesser("m", 0.7));
        assertThat(study.row("twin").estimate("binding").hasData()).isFalse();
        assertThat(study.row("twin").estimate("macro").hasData()).isFalse();
        assertThat(study.table().doubleColumn("binding").countMissing()).isEqualTo(1);
        assertThat(study.toString()).contains("no data");
    }

    @Test
    void baselinesAreNeverAmongTheModels() {
        Study study = accuracy(made.guesser("m", 0.3), made.guesser("lucky", 0.9, "baseline=true"));
        assertThat(study.row("named", "models").text("run")).isEqualTo("m");
        assertThat(study.row("named", "baselines").text("run")).isEqualTo("lucky (baseline)");
    }

    @Test
    void runsOnDifferentBenchmarksAreRefused() {
        var other = Synthetic.ofCharts(folder.resolve("two"), 40).guesser("b", 0.5);
        var ours = made.guesser("a", 0.5);
        assertThatThrownBy(() -> accuracy(ours, other)).hasMessageContaining("different benchmarks");
        assertThatThrownBy(() -> compare(ours, other)).hasMessageContaining("different benchmarks");
    }

    @Test
    void aTagSetsBenchmarksSideBySideUnpaired() {
        var other = Synthetic.ofCharts(folder.resolve("two"), 40).guesser("m", 0.9, "alpha=1.0");
        Study study = byTag("alpha", other, made.guesser("m", 0.5, "alpha=0.4")).only("named", "macro");
        assertThat(study.table().stringColumn("run").asList()).containsExactly("m (in one)", "m (in two)");
        assertThat(study.table().columnNames()).doesNotContain("difference");
        assertThat(study.notes()).singleElement().asString().contains("different benchmarks");
    }

    @Test
    void aControlGoesWithTheRunThatDiffersLeastAndAnyOtherDifferenceIsNoted() {
        var rotated = made.guesser("rotated", 0.5, "model=m", "rotated=true");
        var later = made.guesser("later", 0.5, "model=m", "step=2");
        var plain = made.guesser("plain", 0.5, "model=m", "step=1", "size=2B");
        var blind = made.guesser("blind", 0.5, "model=m", "step=1", "condition=text-only");
        assertThat(textOnlyControl(rotated, later, plain, blind)
                        .table()
                        .stringColumn("run")
                        .asList())
                .containsOnly("plain");
        assertThat(textOnlyControl(later, blind).notes()).contains("later and blind differ in step too.");
    }

    @Test
    void anUnfinishedRunSaysSoAndIsComparedOnTheSharedItems() {
        var whole = made.rightWhen("whole", question -> number(question.chart()) < 20);
        var half = made.ask("half", q -> number(q.chart()) < 20 ? Synthetic.answer(q, true) : null);
        assertThat(accuracy(whole, half)
                        .only("named")
                        .table()
                        .stringColumn("run")
                        .asList())
                .containsExactly("whole", "half (unfinished: 100 of 200; other items)");
        StudyRow row = compare(whole, half).row("named", "macro");
        assertThat(row.text("run")).isEqualTo("half (unfinished: 100 of 200; on 100 shared items)");
        assertThat(row.estimate("difference").value()).isZero();
        assertThatThrownBy(() -> compare(whole.right(), whole.wrong())).hasMessageContaining("no item in common");
    }

    @Test
    void pairingFindsASmallSteadyGainThatTheIntervalsHide() {
        var worse = made.rightWhen("worse", question -> number(question.chart()) < 16);
        var better = made.rightWhen("better", question -> number(question.chart()) < 25);
        StudyRow row = compare(worse, better).row("named", "binding");
        assertThat(row.estimate("accuracy").low())
                .isLessThan(row.estimate("against").high());
        assertThat(row.estimate("difference").value()).isEqualTo(22.5);
        assertThat(row.difference("difference").real()).isTrue();
        // Nine charts differ, and the table holds five comparisons.
        assertThat(row.difference("difference").p()).isBetween(Math.pow(0.5, 8) * 2, Math.pow(0.5, 8) * 5);
    }

    @Test
    void invalidAnswersAreSplitByCause() {
        var run = made.ask("m", question -> switch (number(question.chart())) {
            case 0 -> Synthetic.replied(question, null, null, false);
            case 1, 2 -> Synthetic.replied(question, " ", null, false);
            case 3, 4, 5 -> Synthetic.replied(question, "Let me", null, true);
            case 6, 7, 8, 9 -> Synthetic.replied(question, "Blue", null, false);
            default -> Synthetic.replied(question, "A, because", 0, true);
        });
        StudyRow row = invalidRates(run).row("binding");
        assertThat(row.estimate("invalid").value()).isEqualTo(25);
        assertThat(List.of("failed", "empty", "cut off", "unmappable"))
                .map(row::number)
                .containsExactly(1.0, 2.0, 3.0, 4.0);
    }

    @Test
    void aModelThatIgnoresTheImageGetsNoTwinSet() {
        var run = made.ask("m", q -> number(q.chart()) < 10 ? Synthetic.answer(q, true) : Synthetic.chose(q, 0));
        StudyRow row = twinSets(run).row("visibility");
        assertThat(row.number("n")).isEqualTo(40);
        assertThat(row.estimate("set accuracy").value()).isEqualTo(25);
        assertThat(row.estimate("identical").value()).isEqualTo(75);
        assertThat(row.number("chance")).isEqualTo(25);
        assertThat(twinSets(run.right()).row("visibility").number("n")).isEqualTo(10);
    }

    @Test
    void theOverlapSweepDropsSmallOverlapsAndRefusesLowerThresholds() {
        var run = made.rightWhen("m", question -> number(question.chart()) >= 20);
        Study sweep = overlapSweep(run).only("named");
        assertThat(sweep.only("pixels").table().intColumn("n").asList()).containsExactly(40, 30, 20, 10, 0);
        assertThat(sweep.row("100").estimate("accuracy").value()).isEqualTo(100);
        assertThat(sweep.row("120").estimate("accuracy").hasData()).isFalse();
        assertThat(sweep.row("0.0175").number("n")).isEqualTo(37);
        assertThatThrownBy(() -> overlapSweep(List.of(79), List.of(), run)).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> overlapSweep(List.of(), List.of(0.01), run)).isInstanceOf(InputException.class);
        assertThat(visibilityCues(run)
                        .row("named", "Q3: 100 to 109")
                        .estimate("accuracy")
                        .value())
                .isEqualTo(100);
    }

    @Test
    void breakdownsTakeAnyColumnOrLambda() {
        var run = made.rightWhen("m", QuestionRow::heldOut);
        assertThat(breakdown("held out", run)
                        .row("named", "held out")
                        .estimate("accuracy")
                        .value())
                .isEqualTo(100);
        assertThat(breakdown("paradigm", run)
                        .row("named", "area")
                        .estimate("accuracy")
                        .value())
                .isZero();
        assertThat(breakdown("element class", run).row("named", "bar").number("n"))
                .isEqualTo(120);
        assertThat(breakdown("style", run).row("twin").number("n")).isEqualTo(80);
        assertThat(answersBy("k", a -> a.question().choices().size(), run)
                        .row("named", "4")
                        .number("n"))
                .isEqualTo(80);
        assertThat(answerMetric("big", a -> 1000 + number(a.item().chart()), run)
                        .row("named", "all")
                        .estimate("value")
                        .low())
                .isBetween(1010.0, 1019.0);
        assertThatThrownBy(() -> breakdown("colour", run)).hasMessageContaining("element_class");
    }

    @Test
    void tagsAreInOrderOfSizeAndEachLineIsComparedWithItsOwnFirst() {
        var runs = new ArrayList<QuestionRun>();
        for (String size : List.of("27B", "500M", "4B")) {
            runs.add(made.rightWhen("a" + size, q -> !size.equals("500M"), "size=" + size, "maker=a", "loss=" + size));
            runs.add(made.rightWhen("b" + size, q -> true, "size=" + size, "maker=b"));
        }
        Study study = byTag("size", runs).only("named", "macro");
        assertThat(study.only("maker=a").table().stringColumn("tag_size").asList())
                .containsExactly("500M", "4B", "27B");
        assertThat(study.row("a27B").estimate("difference").value()).isEqualTo(100);
        assertThat(study.row("b27B").estimate("difference").value()).isZero();
        assertThatThrownBy(() -> byTag("step", runs)).hasMessageContaining("[loss, maker, size]");
    }

    @Test
    void thePapersRuleMistakesAnArticleForALetter() {
        var run = made.ask(
                "m",
                q -> Synthetic.replied(
                        q, "A title belongs to the " + q.choices().get(q.answer()) + " layer", q.answer(), false));
        StudyRow row = parsers(run).row("named", "attribution");
        assertThat(row.estimate("ours").value()).isEqualTo(100);
        assertThat(row.estimate("paper parser").value()).isEqualTo(25);
        assertThat(row.number("read apart")).isEqualTo(30);
    }

    @Test
    void alwaysSayingAFailsUnderRotation() {
        var rows = new ArrayList<AnswerRow>();
        for (QuestionRow q : made.benchmark.questions()) {
            for (int turn = 0; turn < q.choices().size(); turn++) {
                rows.add(new AnswerRow(
                        q.id() + "@" + turn,
                        "ok",
                        "A",
                        turn,
                        turn == q.answer(),
                        q.id(),
                        turn,
                        false,
                        null,
                        null,
                        null,
                        null,
                        null));
            }
        }
        var run = made.answers("m", rows, rows.size(), "rotated=true");
        StudyRow row = choiceOrder(run).row("named", "binding");
        assertThat(row.number("n")).isEqualTo(40);
        assertThat(List.of("one order", "every order", "same letter"))
                .map(c -> row.estimate(c).value())
                .containsExactly(25.0, 0.0, 100.0);
        assertThat(parsers(run).row("named", "binding").estimate("ours").value())
                .isEqualTo(25);
        assertThatThrownBy(() -> choiceOrder(made.guesser("plain", 0.5))).hasMessageContaining("every rotation");
    }

    @Test
    void ablationSetsApartTheQuestionsThatLostTheirSubject() {
        var whole = made.rightWhen("whole", q -> true, "model=m");
        var ablated = made.rightWhen(
                "ablated", q -> q.family().equals("visibility"), "model=m", "condition=without text,dependent");
        Study study = ablation(whole, ablated).only("named");
        assertThat(study.row("subject removed", "attribution").number("n")).isEqualTo(20);
        assertThat(study.row("subject removed", "binding")
                        .estimate("difference")
                        .value())
                .isEqualTo(100);
        assertThat(study.only("subject shown", "binding").rows()).isEmpty();
        assertThat(study.row("subject shown", "visibility").estimate("ablated").value())
                .isEqualTo(100);
    }

    @Test
    void halvingTheDifferenceTakesFourTimesTheCharts() {
        // Every chart differs by 100 points either way, which needs (2.8 * 100 / 10)^2 = 785, and a ninth more from ten
        // a paradigm.
        var a = made.rightWhen("a", question -> number(question.chart()) < 20);
        var b = made.rightWhen("b", question -> number(question.chart()) >= 20);
        double coarse = chartsNeeded(10, a, b).row("named", "binding").number("charts needed");
        assertThat(coarse).isBetween(785.0, 960.0);
        assertThat(chartsNeeded(5, a, b).row("named", "binding").number("charts needed"))
                .isCloseTo(4 * coarse, within(4.0));
    }

    @Test
    void theAuditSampleIsEvenAcrossFamilies() {
        Study sheet = auditSample(made.benchmark).sheet();
        assertThat(Part.QUESTION_FAMILIES)
                .map(family -> sheet.only(family).rows().size())
                .containsExactly(34, 33, 33);
        assertThat(accounting(made.benchmark).row("edits", "candidates").number("count"))
                .isEqualTo(169);
    }

    @Test
    void aRunFiltersAndShowsItself() {
        var run = made.rightWhen("m", question -> number(question.chart()) >= 10);
        assertThat(run.accuracy().value()).isEqualTo(75);
        assertThat(run.toString()).contains("200 answers", "twin visibility");
        var wrong = run.family("binding").wrong();
        assertThat(wrong.finished()).isTrue();
        assertThat(wrong.label()).isEqualTo("m (binding only; wrong only)");
        assertThat(wrong.table().columnNames()).contains("paradigm", "response");
        assertThat(wrong.show(1).toString()).contains("A. Reference (right)", "Reply: B", "1 of 10 shown");
        assertThat(run.invalid().accuracy().hasData()).isFalse();
        assertThat(accuracy(run.invalid()).toString()).contains("has no answers");
        assertThatThrownBy(() -> run.family("bindng")).hasMessageContaining("attribution, binding, visibility");
    }
}
