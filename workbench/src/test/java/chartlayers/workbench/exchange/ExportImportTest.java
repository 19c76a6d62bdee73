package chartlayers.workbench.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.scenes.Json;
import chartlayers.workbench.ChartLayers;
import chartlayers.workbench.cli.Commands;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.runs.Benchmark;
import chartlayers.workbench.runs.Selection;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportImportTest {
    private static Benchmark bench;

    @TempDir
    Path folder;

    @BeforeAll
    static void generate(@TempDir Path home) {
        bench = ChartLayers.generate(home.resolve("bench").toString())
                .chartsPerParadigm(3)
                .paradigms("area")
                .write();
    }

    @Test
    void anExportGivesNothingAwayUnlessAsked() throws IOException {
        Export.of(bench.test()).questions(folder + "/questions");
        Export.of(bench.test()).edits(folder + "/edits");
        assertThat(folder.toFile().list()).containsOnly("questions", "edits");
        assertThat(lines("questions/test"))
                .hasSameSizeAs(bench.test().questions())
                .allSatisfy(line -> {
                    assertThat(line.fieldNames())
                            .toIterable()
                            .containsOnly(
                                    "id",
                                    "chart",
                                    "paradigm",
                                    "family",
                                    "file_name",
                                    "style",
                                    "question",
                                    "choices",
                                    "text_only_prompt",
                                    "messages");
                    assertThat(line.get("messages")).hasSize(1);
                    assertThat(folder.resolve(
                                    "questions/test/" + line.get("file_name").asText()))
                            .isRegularFile();
                });
        assertThat(lines("edits/test")).noneMatch(line -> line.has("reference_file_name"));
        assertThat(folder.resolve("edits/test/images").toFile().list()).hasSize((int)
                bench.test().edits().stream().map(EditRow::input).distinct().count());
        assertThatThrownBy(() -> Export.of(bench.test()).edits(folder + "/questions"))
                .hasMessageContaining("is there already");
    }

    @Test
    void aChatForFineTuningIsTheEvaluationPromptWithItsGoldReply() throws IOException {
        assertThat(Commands.execute(
                        "export",
                        bench.folder().path().toString(),
                        "--out",
                        folder + "/chats",
                        "--fine-tune",
                        "--boxes"))
                .isZero();
        var asked = new ConcurrentLinkedQueue<Prompt>();
        bench.train().ask(ChartLayers.vlm("listener", prompt -> asked.add(prompt) ? "A" : ""));
        var chats = lines("chats/train");
        var questions = bench.train().questions();
        assertThat(chats).hasSameSizeAs(questions);
        for (int i = 0; i < chats.size(); i++) {
            JsonNode chat = chats.get(i);
            var image = Images.read(
                    folder.resolve("chats/train/" + chat.get("file_name").asText()));
            assertThat(asked)
                    .anyMatch(prompt -> image.equals(prompt.image())
                            && prompt.before()
                                    .equals(chat.at("/messages/0/content/0/text")
                                            .asText())
                            && prompt.after()
                                    .equals(chat.at("/messages/0/content/2/text")
                                            .asText()));
            assertThat(chat.at("/messages/1/content/0/text").asText())
                    .isEqualTo(Prompt.letter(questions.get(i).answer()));
            assertThat(chat.at("/box/2").asInt())
                    .isGreaterThan(chat.at("/box/0").asInt());
        }
    }

    @Test
    void anEditsMaskIsItsChangedPixels() throws IOException {
        Selection few = bench.train().limit(3);
        Export.of(few).withAnswers().withMasks().edits(folder + "/pairs");
        JsonNode line = lines("pairs/train").get(0);
        EditRow edit = few.edits().get(0);
        var mask = Images.read(
                folder.resolve("pairs/train/" + line.get("mask_file_name").asText()));
        assertThat(Arrays.stream(mask.pixels()).filter(pixel -> pixel == -1).count())
                .isEqualTo(edit.changedPixels());
        assertThat(folder.resolve(
                        "pairs/train/" + line.get("reference_file_name").asText()))
                .hasSameBinaryContentAs(bench.folder().file(edit.reference()));
    }

    @Test
    void jsonLinesMayStandInACodeFenceAndAmongComments() throws IOException {
        Path file = folder.resolve("pasted.txt");
        String lines =
                "{\"id\": \"a\", \"response\": \"# ``` //\"}\r\n// more\r\n{\"id\": \"b\", \"response\": \"B\"}\r\n";
        Files.writeString(file, "# my model\r\n```jsonl\r\n" + lines + "```\r\n");
        assertThat(ReplyFile.read(file, new Offenders()))
                .containsExactly(
                        new Import.Given<>("a", file + ", line 3", "# ``` //"),
                        new Import.Given<>("b", file + ", line 5", "B"));

        Files.writeString(file, "Here they are:\n" + lines);
        assertThatThrownBy(() -> ReplyFile.read(file, new Offenders()))
                .hasMessageContainingAll("line 1", "JSON", "'Here'");

        Files.writeString(file, "id,response\na,\"```json\n{\"\"answer\"\": 1}\n```\"\nb,\"cut off:\n{\"\n");
        assertThat(ReplyFile.read(file, new Offenders()))
                .extracting(Import.Given::value)
                .containsExactly("```json\n{\"answer\": 1}\n```", "cut off:\n{");
    }

    @Test
    void repliesComeBackAsARunFromJsonLinesOrASpreadsheet() throws IOException {
        List<QuestionRow> questions = bench.test().questions();
        var json = Files.write(
                folder.resolve("gold.jsonl"),
                questions.stream()
                        .map(q -> Json.line(Map.of("ID", q.id(), "response", "Answer: " + Prompt.letter(q.answer()))))
                        .toList());
        var csv = Files.writeString(
                folder.resolve("gold.csv"),
                questions.stream()
                        .map(q -> "Answer: " + Prompt.letter(q.answer()) + ";" + q.id())
                        .collect(Collectors.joining("\r\n", "\ufeffRun 3\r\n\r\nResponse;Id\r\n", "\r\n;\r\n")));
        var run = Import.replies(bench.test(), "gold", json);
        assertThat(run.results()).hasSameSizeAs(questions).allMatch(AnswerRow::correct);
        assertThat(Import.replies(bench.test(), "gold", csv).name()).isEqualTo(run.name());
    }

    @Test
    void badRepliesAreAllNamedAndNoRunIsMade() throws IOException {
        List<QuestionRow> questions = bench.test().questions();
        String first = questions.get(0).id();
        String outside = bench.train().questions().get(0).id();
        var file = Files.writeString(folder.resolve("bad.jsonl"), """
                {"id": "%1$s", "response": null}
                {"id": "%1$s", "response": "A"}
                {"id": "../x", "response": "A"}
                {"id": "%2$s", "answer": 0}
                """.formatted(first, outside));
        int runs = bench.folder().runs().size();
        assertThatThrownBy(() -> Import.replies(bench.test(), "bad", file))
                .message()
                .containsPattern(first + ": .*line 2: the id is repeated from .*line 1")
                .containsPattern("\\.\\./x: .*line 3: the id is unknown")
                .containsPattern(outside + ": .*line 4: the id is not among the selected")
                .containsPattern(outside + ": .*line 4: it needs a \"response\"")
                .contains(questions.get(1).id() + ": missing");
        assertThat(bench.folder().runs()).hasSize(runs);
        Files.writeString(file, "{\"id\": \"a\", \"response\": \"A\"}\n{\"id\": \"b\", \"resp");
        assertThatThrownBy(() -> Import.replies(bench.test(), "bad", file))
                .hasMessageContaining("line 2: the JSON is cut off");
    }

    @Test
    void imagesComeBackAsARunOnceEveryOneIsSound() throws IOException {
        Selection few = bench.test().limit(3);
        var files = new ArrayList<Path>();
        for (EditRow edit : few.edits()) {
            files.add(Files.copy(bench.folder().file(edit.reference()), folder.resolve(edit.id() + ".PNG")));
        }
        Files.writeString(folder.resolve("Thumbs.db"), "");
        assertThat(Import.images(few, "copyist", folder).results()).hasSize(3).allMatch(row -> row.miou() == 100);

        Files.write(files.get(0), Arrays.copyOf(Files.readAllBytes(files.get(0)), 500));
        Files.move(files.get(1), folder.resolve(few.edits().get(2).id() + ".jpg"));
        assertThatThrownBy(() -> Import.images(few, "copyist", folder))
                .message()
                .contains(
                        "these 3 faults",
                        files.get(0) + ": the image is cut off",
                        few.edits().get(1).id() + ": missing",
                        "the id is repeated");
    }

    private List<JsonNode> lines(String split) throws IOException {
        return Json.MAPPER
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(folder.resolve(split + "/metadata.jsonl").toFile())
                .readAll();
    }
}
