package chartlayers.analyses.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.QuestionRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs built to have the counts behind the paper's table must give that table. */
class PaperArithmeticTest {
    private static final Map<String, Integer> QUESTIONS = Map.of("attribution", 316, "binding", 315, "visibility", 96);
    private static final List<StudyRow> PUBLISHED = Studies.publishedAccuracy().rows();
    private static final List<QuestionRun> RUNS = new ArrayList<>();

    @BeforeAll
    static void buildRuns(@TempDir Path folder) {
        var questions = new ArrayList<QuestionRow>();
        QUESTIONS.forEach((family, count) -> {
            for (int chart = 0; chart < count; chart++) {
                questions.add(Synthetic.question(chart, family, "named", chart));
            }
        });
        var made = new Synthetic(folder, questions, List.of());
        for (StudyRow row : PUBLISHED) {
            var invalid = new AtomicLong(Math.round(row.number("invalid") * 727 / 100));
            RUNS.add(made.ask(
                    name(row),
                    question -> {
                        long right = Math.round(row.number(question.family()) * QUESTIONS.get(question.family()) / 100);
                        if (Synthetic.number(question.chart()) < right) {
                            return Synthetic.answer(question, true);
                        }
                        return invalid.getAndDecrement() > 0
                                ? Synthetic.replied(question, "It depends.", null, false)
                                : Synthetic.answer(question, false);
                    },
                    "model=" + row.text("model"),
                    "condition=" + row.text("condition")));
        }
    }

    private static String name(StudyRow row) {
        return row.text("model") + " " + row.text("condition");
    }

    @Test
    void everyPublishedFigureComesOut() {
        Study ours = Studies.accuracy(RUNS);
        assertThat(PUBLISHED).hasSize(18);
        for (StudyRow row : PUBLISHED) {
            for (String column : List.of("macro", "attribution", "binding", "visibility", "invalid")) {
                assertThat(ours.row(name(row)).estimate(column).value())
                        .as(name(row) + " " + column)
                        .isCloseTo(row.number(column), within(0.00501));
            }
        }
    }

    @Test
    void modelsOverFivePercentInvalidWithImagesAreApartWithTheirControls() {
        assertThat(Studies.accuracy(RUNS).only("over 5% invalid").rows())
                .extracting(row -> row.text("run"))
                .containsExactlyInAnyOrder(
                        "Qwen3.5-4B image", "Qwen3.5-4B text-only", "Qwen3.5-0.8B image", "Qwen3.5-0.8B text-only");
    }

    @Test
    void eachControlIsPairedWithItsOwnModel() {
        Study control = Studies.textOnlyControl(RUNS);
        StudyRow visibility = control.row("InternVL3-8B image", "visibility");
        assertThat(visibility.estimate("difference").value()).isCloseTo(100.0 * (54 - 65) / 96, within(1e-9));
        assertThat(visibility.number("chance")).isEqualTo(50);
        assertThat(visibility.estimate("image").high() - 56.25).isBetween(8.0, 12.0);
        assertThat(control.row("Qwen3.5-27B image", "macro")
                        .estimate("difference")
                        .value())
                .isCloseTo(83.99 - 64.13, within(0.01));
    }
}
