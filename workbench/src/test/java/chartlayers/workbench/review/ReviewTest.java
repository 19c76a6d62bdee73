package chartlayers.workbench.review;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.studies.Audit;
import chartlayers.analyses.studies.Studies;
import chartlayers.scenes.InputException;
import chartlayers.workbench.ChartLayers;
import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.models.hub.HubUnreachableException;
import chartlayers.workbench.models.served.MockServer;
import chartlayers.workbench.runs.Benchmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
    private static BenchmarkFolder source;

    @TempDir
    Path folder;

    @BeforeAll
    static void generate(@TempDir Path home) {
        source = ChartLayers.generate(home.resolve("bench").toString())
                .paradigms("area")
                .chartsPerParadigm(2)
                .write()
                .folder();
    }

    private static boolean isCheck(Prompt prompt) {
        return prompt.text().contains("A. Yes");
    }

    /** A rewording that changes nothing that matters. */
    private static String polite(Prompt prompt) {
        return isCheck(prompt) ? "A" : prompt.text().substring(prompt.text().lastIndexOf('\n') + 1) + " Thank you.";
    }

    private String target() {
        return folder.resolve("new").toString();
    }

    @Test
    void onlyTheWordsOfTheChosenSplitChangeAndTwinsKeepOneWording() {
        var counter = new AtomicInteger();
        Vlm model = Vlm.of("polite", p -> polite(p) + (isCheck(p) ? "" : "!".repeat(counter.incrementAndGet() % 20)));
        String split = source.questions().stream()
                .filter(q -> q.twins() != null)
                .findFirst()
                .orElseThrow()
                .split();
        BenchmarkFolder copy =
                Rewording.of(source, model).split(split).into(target()).benchmark();

        assertThat(copy.questions())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("question", "wording")
                .containsExactlyElementsOf(source.questions());
        assertThat(copy.edits())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("instruction")
                .containsExactlyElementsOf(source.edits());
        assertThat(copy.questions())
                .allMatch(q -> q.question().contains("Thank you") == q.split().equals(split));
        assertThat(copy.edits())
                .allMatch(
                        e -> e.instruction().contains("Thank you") == e.split().equals(split));
        assertThat(copy.questions().stream()
                        .filter(question ->
                                question.twins() != null && question.split().equals(split))
                        .collect(groupingBy(QuestionRow::twins, mapping(QuestionRow::question, toSet())))
                        .values())
                .isNotEmpty()
                .allMatch(wordings -> wordings.size() == 1);
        assertThat(copy.manifest().fingerprint()).isNotEqualTo(source.manifest().fingerprint());

        Vlm reader = Vlm.of("reader", prompt -> "A");
        var before = new Benchmark(source).test().ask(reader);
        var after = new Benchmark(copy).test().ask(reader);
        assertThat(Studies.compare(before, after).toString()).contains("reader (reworded by polite)");
    }

    @Test
    void aRewordingThatTheModelWillNotConfirmIsNotUsed() {
        Reworded result = Rewording.of(source, Vlm.of("unsure", p -> isCheck(p) ? "No" : polite(p)))
                .into(target());
        assertThat(result.benchmark().questions()).isEqualTo(source.questions());
        assertThat(result.proposals())
                .isNotEmpty()
                .allMatch(one -> one.verdict().equals("meaning not confirmed"));
    }

    @Test
    void noReplyIsAskedForTwice() {
        var calls = new AtomicInteger();
        var rewording = Rewording.of(source, Vlm.of("flaky", prompt -> {
            if (calls.incrementAndGet() == 3) {
                throw new NoReplyException("timed out");
            }
            return polite(prompt);
        }));
        assertThatThrownBy(() -> rewording.into(target())).hasMessageContaining("1 of");
        assertThat(folder.resolve("new/manifest.json")).doesNotExist();
        int wordings = rewording.into(target()).proposals().size();
        rewording.into(target());
        assertThat(calls).hasValue(2 * wordings + 1);
    }

    @Test
    void aRewordingStoppedBeforeItsFirstReplyLeavesNothing() {
        var rewording = Rewording.of(source, Vlm.of("locked", prompt -> {
            throw new InputException("wrong key");
        }));
        assertThatThrownBy(() -> rewording.into(target())).hasMessageContaining("wrong key");
        assertThat(Path.of(target())).doesNotExist();
    }

    @Test
    void otherFilesAndBaselinesAreRefused() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        var rewording = Rewording.of(source, Vlm.of("polite", ReviewTest::polite));
        assertThatThrownBy(() -> rewording.into(folder.toString())).hasMessageContaining("other files");
        assertThatThrownBy(() -> rewording.split("tset").into(target())).hasMessageContaining("test, validation");
        assertThatThrownBy(() -> Auditor.audit(source, ChartLayers.vlm("first")))
                .hasMessageContaining("baseline");
        assertThat(folder.toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void anAuditIsModelLabelledAndCountsOnlyReadableVerdicts() throws IOException {
        String verdict =
                "```json\n{\"visible\": 1, \"answer_right\": %s, \"unambiguous\": true, \"no_leak\": true, \"note\": \"x\"}\n```";
        var first = new AtomicInteger();
        try (var server = new MockServer(request -> MockServer.says(
                        first.getAndIncrement() == 0
                                ? "Looks fine."
                                : verdict.formatted(!request.bytes().contains("Choices: Reference")
                                        && !request.bytes().contains("| Reference"))));
                Vlm model = ChartLayers.vlm("openai:judge@" + server.url())) {
            Audit audit = Auditor.audit(source, model);
            int asked = source.questions().size();
            assertThat(server.requests)
                    .hasSize(asked)
                    .allMatch(request -> request.bytes().contains("data:image/png"));
            assertThat(audit.toString()).contains("model-labelled by judge", "1 of the " + asked);
            assertThat(audit.summary()
                            .row("attribution")
                            .estimate("answer right")
                            .value())
                    .isZero();
            assertThat(audit.summary()
                            .row("visibility")
                            .estimate("answer right")
                            .value())
                    .isEqualTo(100);
            assertThat(audit.flagged().rows())
                    .isNotEmpty()
                    .allMatch(row -> row.text("failed").equals("answer_right"));
            assertThat(new Benchmark(source).report()).content().contains("model-labelled by judge");
        }
    }

    @Test
    void aRealLocalModelGivesAVerdictOnEachQuestion() {
        var small = ChartLayers.generate(folder.resolve("small").toString())
                .paradigms("pie")
                .chartsPerParadigm(1)
                .noEdits()
                .noTwins()
                .write()
                .folder();
        try (Vlm model = ChartLayers.vlm("onnx:HuggingFaceTB/SmolVLM-256M-Instruct", "longest-edge=512")) {
            Audit audit = Auditor.audit(small, model, Auditor.DECODING.withMaxTokens(96), Schedule.DEFAULT);
            assertThat(audit.summary().row("all").number("n"))
                    .isPositive()
                    .isEqualTo(small.questions().size());
        } catch (HubUnreachableException e) {
            abort(e.getMessage());
        }
    }
}
