package chartlayers.workbench.charxiv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.charxiv.Mode;
import chartlayers.analyses.charxiv.Task;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import chartlayers.workbench.cli.Commands;
import chartlayers.workbench.cli.Main;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.models.served.MockServer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharxivTest {
    private static final String RIGHT = "{\"extracted_answer\": \"α\", \"score\": 1}";
    private static final String WRONG = "{\"extract_answer_T1\": \"x\", \"score_T1\": 0}";

    @TempDir
    static Path original;

    @TempDir
    Path temp;

    private final List<Prompt> asked = new CopyOnWriteArrayList<>();
    private Path data;
    private Path out;
    private Charxiv charxiv;

    @BeforeAll
    static void draw() {
        Charxiv.standIn(original.toString());
    }

    @BeforeEach
    void copy() throws IOException {
        data = temp.resolve("data");
        out = temp.resolve("out");
        FileUtils.copyDirectory(original.toFile(), data.toFile());
        charxiv = Charxiv.open(data.toString());
    }

    private Vlm model(String name, Function<String, String> answer) {
        return Vlm.of(name, prompt -> {
            asked.add(prompt);
            return answer.apply(prompt.text());
        });
    }

    private CharxivRun run(CharxivTasks tasks, String response) {
        var run = tasks.ask(model("org/m", question -> response), out.toString());
        asked.clear();
        return run;
    }

    private static JsonNode json(Path file) throws IOException {
        return Json.MAPPER.readTree(file.toFile());
    }

    private void change(String file, String figure, String key, String value) throws IOException {
        JsonNode entries = json(data.resolve("data/" + file));
        ((ObjectNode) entries.get(figure)).set(key, Json.MAPPER.readTree(value));
        Files.writeString(data.resolve("data/" + file), entries.toString());
    }

    @Test
    void assemblesPromptsInOneLiteralPass() throws IOException {
        change("reasoning_val.json", "1", "query", "\"Is {} <|response|>?\"");
        change("reasoning_val.json", "1", "answer", "\"0.25\"");
        change("descriptive_val.json", "1", "subplot_loc", "[2, 3]");
        change("descriptive_val.json", "2", "subplot_loc", "\"the inset\"");
        String response = "$1 \\ {} <|ground_truth|>";

        var reasoning = charxiv.reasoning().prompts(response);
        assertThat(reasoning.get(1).question())
                .isEqualTo("Is {} <|response|>?\n* Your final answer must be a number with 2 decimal places.");
        assertThat(reasoning.get(1).judge())
                .startsWith("Mark this reply")
                .endsWith("Asked: Is {} <|response|>?\nExpected: 0.25\nReply: " + response);
        assertThat(reasoning.get(3).question()).endsWith("must be an exact integer.");

        var descriptive = charxiv.descriptive().prompts(response);
        assertThat(List.of(0, 3, 4, 8))
                .map(i -> descriptive.get(i).question())
                .containsExactly(
                        "For the current plot, read out the heading.",
                        "Count the panels.",
                        "For the subplot at row 2 and column 3, read out the heading.",
                        "For the inset, read out the heading.");
        assertThat(descriptive.get(1).judge())
                .isEqualTo("Mark 1 reply, as JSON with ['extract_answer_T1', 'score_T1'].\nTopic: The upward quantity\n"
                        + "Score 1 for the same words, else 0.\nT1:\nResponse 1: " + response
                        + "\nGround Truth 1: Ships\n\n");
    }

    @Test
    void aLimitSamplesEverySubject() {
        assertThat(charxiv.descriptive().limit(6).list())
                .map(task -> task.traits().subject())
                .containsExactly("cs", "cs", "cs", "econ", "econ", "econ");
    }

    @Test
    void asksTheQuestionThenTheFigureAndResumesWhatGotNoReply() throws IOException {
        var flaky = model("org/m", question -> {
            if (asked.size() == 6) {
                throw new NoReplyException("busy");
            }
            return "α";
        });
        var run = charxiv.descriptive().ask(flaky, out.toString());
        assertThat(run.unanswered()).isEqualTo(1);
        assertThat(asked.get(0).before()).startsWith("For the current plot");
        assertThat(asked.get(0).image())
                .hasToString("640x480 image")
                .isSameAs(asked.get(3).image());
        assertThat(asked.get(0).decoding().maxTokens()).isEqualTo(1024);
        Path gen = out.resolve("gen-m-descriptive_val.json");
        assertThat(json(gen).has("1_1")).isFalse();
        var judge = Vlm.of("j", prompt -> RIGHT);
        assertThat(charxiv.judge(run, judge).scores().failed()).isEqualTo(1);

        assertThat(charxiv.descriptive().ask(flaky, out.toString()).unanswered())
                .isZero();
        assertThat(asked).hasSize(49);
        assertThat(json(gen).get("1_1")).hasToString("{\"figure_id\":1,\"subq_idx\":1,\"qid\":3,\"response\":\"α\"}");
        assertThat(Files.readString(gen)).isASCII();
        assertThat(charxiv.judge(out.toString(), judge).scores().overall().value())
                .isEqualTo(100);
        assertThatThrownBy(() -> charxiv.descriptive().textOnly().ask(flaky, out.toString()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("condition");
    }

    @Test
    void aMissingImageStopsTheRunBeforeAnyRequestUnlessItIsTextOnly() throws IOException {
        Files.delete(data.resolve("images/11.jpg"));
        var model = model("m", question -> "a");
        assertThatThrownBy(() -> charxiv.reasoning().ask(model, out.toString()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("11.jpg is missing");
        assertThat(asked).isEmpty();
        assertThat(out).doesNotExist();

        charxiv.reasoning().textOnly().ask(model, out.toString());
        assertThat(asked).hasSize(12).allMatch(prompt -> prompt.image() == null);
    }

    @Test
    void aFailedVerdictIsMinusOneAndAloneJudgedAgain() throws IOException {
        var run = run(charxiv.reasoning(), "Cadiz");
        var judge = model(
                "j", prompt -> asked.size() == 2 ? "I cannot say" : prompt.contains("same label") ? RIGHT : WRONG);
        var judged = charxiv.judge(run, judge);
        Path scores = out.resolve("scores-m-reasoning_val.json");
        assertThat(judged.failed()).isEqualTo(1);
        assertThat(json(scores).at("/1/score").asInt()).isEqualTo(-1);
        assertThat(json(scores).get("0")).hasToString("{\"figure_id\":\"0\",\"extracted_answer\":\"α\",\"score\":1}");
        assertThat(asked.get(0).schema()).contains("extracted_answer");
        assertThat(asked.get(0).decoding().maxTokens()).isEqualTo(8192);

        JsonNode stats = charxiv.stats(scores.toString()).json();
        assertThat(stats).isEqualTo(judged.scores().json());
        assertThat(List.of(
                        "/Overall Score",
                        "/N_valid",
                        "/N_invalid",
                        "/By Answer Type/Text-in-Chart",
                        "/By Subject/Physics"))
                .map(place -> stats.at(place).asDouble(-1))
                .containsExactly(50.0, 12.0, 1.0, 100.0, 0.0);

        assertThat(charxiv.judge(run, judge).failed()).isZero();
        assertThat(asked).hasSize(13);
        assertThat(json(scores).at("/1/score").asInt()).isZero();
    }

    @Test
    void keepsTwoJudgesApartAndComparesThem() {
        var run = run(charxiv.descriptive(), "Not Applicable");
        var strict = charxiv.judge(
                run, model("strict", prompt -> prompt.contains("Truth 1: Not Applicable") ? RIGHT : WRONG));
        var lax = charxiv.judge(run, model("lax", prompt -> prompt.contains("same amount") ? RIGHT : WRONG));
        assertThat(strict.scores().overall().value())
                .isEqualTo(strict.scores().floor())
                .isEqualTo(25);
        assertThat(strict.scores().table().rowCount()).isEqualTo(1 + 19 + 5 + 3 + 8 + 4);

        var agreement = strict.agreementWith(lax);
        assertThat(agreement.same().value()).isEqualTo(75);
        assertThat(agreement.kappa()).isCloseTo(0.5, within(1e-9));
        assertThat(agreement.difference().estimate().value()).isEqualTo(-25);
        assertThat(strict.others()).map(other -> other.judge()).containsExactly("lax");
        assertThat(charxiv.stats(out + "/scores-m-descriptive_val.json")
                        .overall()
                        .value())
                .isEqualTo(25);
        assertThat(charxiv.stats(out + "/scores-m-by-" + lax.folder().name() + "-descriptive_val.json")
                        .overall()
                        .value())
                .isEqualTo(50);
    }

    @Test
    void judgesAFileMadeElsewhereAndWritesOverNoOtherScores() throws IOException {
        Path gen = Files.writeString(
                temp.resolve("gen-x-reasoning_val.json"),
                "\uFEFF{\"3\": {\"response\": \"a\"}, \"0\": {\"response\": \"b\"}}");
        Path theirs = Files.writeString(temp.resolve("scores-x-reasoning_val.json"), "theirs");
        var judge = model("j", prompt -> prompt.endsWith("Reply: a") ? RIGHT : WRONG);
        var judged = charxiv.judge(gen.toString(), judge);
        charxiv.judge(gen.toString(), judge);
        assertThat(asked).hasSize(2);
        assertThat(theirs).hasContent("theirs");
        var scores = charxiv.stats(temp + "/scores-x-by-" + judged.folder().name() + "-reasoning_val.json");
        assertThat(scores.headline()).contains("50.0", "n = 2 of 12 tasks");

        Files.writeString(gen, "{\"3\": {\"response\": \"a\"}, \"0\": {\"response\": \"a\"}}");
        assertThat(charxiv.judge(gen.toString(), judge).scores().overall().value())
                .isEqualTo(100);
    }

    @Test
    void aRunsOwnFileIsJudgedAsThatRun() {
        var judge = model("j", prompt -> RIGHT);
        charxiv.judge(run(charxiv.reasoning(), "a"), judge);
        charxiv.judge(out + "/gen-m-reasoning_val.json", judge);
        assertThat(asked).hasSize(12);
    }

    @Test
    void theTestSplitCanBeAskedButNotJudged() throws IOException {
        Files.writeString(
                data.resolve("data/reasoning_test.json"),
                "{\"50\": {\"figure_id\": 50, \"query\": \"Sum?\", \"answer\": null, \"inst_category\": 4, \"qa_source\": 2}}");
        Files.writeString(data.resolve("data/descriptive_test.json"), "{\"50\": {\"num_subplots\": 1}}");
        Files.writeString(
                data.resolve("data/image_metadata_test.json"), "{\"50\": {\"category\": \"cs\", \"year\": \"20\"}}");
        var tasks = charxiv.tasks(Mode.REASONING, "test").textOnly();
        assertThat(tasks.list()).map(Task::question).containsExactly("Sum?\n");
        run(tasks, "a");
        for (String replies : List.of(out.toString(), out + "/gen-m-reasoning_test.json")) {
            assertThatThrownBy(() -> charxiv.judge(replies, model("j", prompt -> RIGHT)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("test split");
        }
        assertThat(asked).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[] | no JSON object",
                "{\"0\": | not valid JSON",
                "{\"0\": {}, \"0\": {}} | Duplicate",
                "{\"99\": {\"score\": 1}} | no reasoning task",
                "{\"0\": {\"response\": \"a\"}} | 0/score is missing"
            })
    void namesWhatIsWrongWithAScoresFile(String content, String why) throws IOException {
        Path file = Files.writeString(temp.resolve("scores.json"), content);
        assertThatThrownBy(() -> charxiv.stats(file.toString()))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("scores.json", why);
    }

    @Test
    void namesWhatIsWrongWithAFolder() throws IOException {
        assertThatThrownBy(() -> Charxiv.open(temp.toString())).hasMessageContaining("is not a copy of CharXiv");
        assertThatThrownBy(() -> Charxiv.standIn(temp.toString())).hasMessageContaining("holds other files");
        var run = run(charxiv.reasoning(), "a");
        change("reasoning_val.json", "2", "query", "\"Another?\"");
        assertThatThrownBy(() -> charxiv.judge(run, model("j", prompt -> RIGHT)))
                .hasMessageContaining("other questions");
        change("reasoning_val.json", "2", "figure_id", "\"../x\"");
        assertThatThrownBy(charxiv::reasoning).hasMessageContaining("2/figure_id is not a whole number");
        Files.writeString(data.resolve("data/descriptive_val.json"), "[".repeat(100_000));
        assertThatThrownBy(charxiv::descriptive)
                .isInstanceOf(InputException.class)
                .hasMessageContaining("depth");
    }

    @Test
    void aKilledJudgeRepeatsOnlyTheRequestInFlight() throws Exception {
        run(charxiv.reasoning(), "a");
        var count = new AtomicInteger();
        var stalled = new CountDownLatch(1);
        try (var server = new MockServer(request -> count.incrementAndGet() != 6
                ? MockServer.says(RIGHT)
                : exchange -> {
                    stalled.countDown();
                    Thread.sleep(600_000);
                })) {
            String[] judge = {
                "charxiv",
                "judge",
                out.toString(),
                "--data",
                data.toString(),
                "--judge",
                "openai:j@" + server.url(),
                "--jobs",
                "1"
            };
            var command = new ArrayList<>(List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "--add-opens=java.base/java.nio=ALL-UNNAMED",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Main.class.getName()));
            command.addAll(List.of(judge));
            Process process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(temp.resolve("log").toFile())
                    .start();
            try {
                assertThat(stalled.await(120, TimeUnit.SECONDS))
                        .as(Files.readString(temp.resolve("log")))
                        .isTrue();
                assertThat(Commands.execute(judge))
                        .as("a second command at the same time")
                        .isEqualTo(2);
            } finally {
                process.destroyForcibly().waitFor();
            }
            assertThat(Commands.execute(judge)).isZero();
            assertThat(count).hasValue(13);
            assertThat(charxiv.stats(out + "/scores-m-reasoning_val.json")
                            .overall()
                            .n())
                    .isEqualTo(12);
        }
    }
}
