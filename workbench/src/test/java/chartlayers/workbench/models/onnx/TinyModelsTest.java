package chartlayers.workbench.models.onnx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Reply;
import chartlayers.workbench.models.hub.Hub;
import chartlayers.workbench.models.hub.HubUnreachableException;
import chartlayers.workbench.models.hub.LoopbackHub;
import chartlayers.workbench.models.onnx.export.Config;
import chartlayers.workbench.models.onnx.export.Export;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both architectures for real, at a few hundred kilobytes of random weights each. */
class TinyModelsTest {
    private static final String SMOL = "tiny-smolvlm";
    private static final String QWEN = "tiny-qwen";

    @TempDir
    Path scratch;

    private static LocalModel open(Path folder, Map<String, String> options) {
        return OnnxModels.open(folder.toString(), new Options(options), Hub.of(Map.of("HF_HUB_OFFLINE", "1")));
    }

    private static LocalModel open(String name, Map<String, String> options) {
        return open(Recording.FIXTURES.resolve(name), options);
    }

    private static List<Path> files(Path folder) throws IOException {
        try (var files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private Path copy(String name) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve(name));
        for (Path file : files(Recording.FIXTURES.resolve(name))) {
            Files.copy(file, folder.resolve(file.getFileName()));
        }
        return folder;
    }

    @ParameterizedTest
    @ValueSource(strings = {SMOL, QWEN})
    void saysWhatTransformersSays(String name) {
        var byOptions = Recording.of(name).stream().collect(groupingBy(Recording::options));
        assertThat(byOptions).hasSizeGreaterThan(1);
        byOptions.forEach((options, recordings) -> {
            try (var model = open(name, options)) {
                recordings.forEach(recording -> recording.check(model));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {SMOL, QWEN})
    void repliesAlikeWhateverElseIsAsked(String name) {
        List<Prompt> prompts =
                Recording.of(name).stream().limit(12).map(Recording::prompt).toList();
        try (var model = open(name, Map.of())) {
            List<Reply> fresh = prompts.stream()
                    .map(prompt -> {
                        try (var alone = open(name, Map.of())) {
                            return alone.reply(prompt);
                        }
                    })
                    .toList();
            assertThat(IntStream.range(0, 3 * prompts.size())
                            .parallel()
                            .map(i -> i * 5 % prompts.size())
                            .filter(i -> !model.reply(prompts.get(i)).equals(fresh.get(i))))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        SMOL + ", Is <image> before <end_of_utterance> or <row_1_col_1><|im_start|>?",
        QWEN + ", Is <|image_pad|> before <|im_end|> or <think></think>?"
    })
    void takesSpecialTokensInAQuestionForText(String name, String question) {
        var image = new Raster(64, 64, new int[64 * 64]);
        try (var model = open(name, Map.of());
                var tokenizer = Tokenizer.open(Recording.FIXTURES.resolve(name + "/tokenizer.json"))) {
            var prompt = new Prompt(question, image, question, List.of(), Decoding.DEFAULT, null);
            long[] ids = model.generate(prompt).promptTokens().stream()
                    .mapToLong(id -> id)
                    .toArray();
            // Decoding drops every special token, so only text can come back.
            assertThat(tokenizer.decode(ids).replaceAll("\n", "")).contains(question + question);
        }
    }

    @Test
    void neverTakesReasoningForTheAnswer() {
        try (var model = open(QWEN, Map.of());
                var tokenizer = Tokenizer.open(Recording.FIXTURES.resolve(QWEN + "/tokenizer.json"))) {
            long end = tokenizer.encode("</think>")[0];
            var generations = IntStream.range(0, 30)
                    .mapToObj(seed -> model.generate(Prompt.of(null, "Why?", new Decoding(40, 1, seed, true))))
                    .collect(groupingBy(generation -> generation.replyTokens().contains(end)));
            assertThat(generations.get(false))
                    .allMatch(unfinished -> unfinished.reply().text().isEmpty());
            assertThat(generations.get(true)).allSatisfy(finished -> {
                long[] answer = finished.replyTokens().stream()
                        .dropWhile(token -> token != end)
                        .skip(1)
                        .mapToLong(token -> token)
                        .toArray();
                assertThat(finished.reply().text())
                        .isEqualTo(tokenizer.decode(answer).strip());
            });
        }
    }

    @Test
    void samplesByProbabilityAndRepeatsASeed() {
        float[] logits = {0, (float) Math.log(9), Float.NEGATIVE_INFINITY};
        int[] picks = IntStream.range(0, 4000)
                .map(prompt -> new Sampler(new Decoding(1, 2, 7, false), prompt).pick(logits))
                .toArray();
        assertThat(picks).containsOnly(0, 1);
        assertThat(Arrays.stream(picks).average().orElseThrow()).isCloseTo(0.75, within(0.02));
        try (var model = open(SMOL, Map.of())) {
            var replies = IntStream.of(1, 2, 1)
                    .mapToObj(seed -> model.reply(Prompt.of(null, "Why?", new Decoding(16, 1, seed, false))))
                    .toList();
            assertThat(replies.get(0)).isEqualTo(replies.get(2)).isNotEqualTo(replies.get(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {SMOL, QWEN})
    void staysNearInInt8(String name) {
        Recording recording = Recording.of(name).get(0);
        try (var model = open(name, with(recording.options(), "precision", "int8"))) {
            assertThat(model.reply(recording.prompt()).logprobs())
                    .zipSatisfy(
                            recording.logprobs(),
                            (ours, exact) -> assertThat(Math.abs(ours - exact)).isBetween(1e-4, 0.5));
        }
    }

    private static Map<String, String> with(Map<String, String> options, String name, String value) {
        var more = new HashMap<>(options);
        more.put(name, value);
        return more;
    }

    @Test
    void runsARepositoryOfGraphsAndThenItsCachedCopy() throws IOException {
        Path source = Recording.FIXTURES.resolve(QWEN);
        Path graphs = Files.createDirectory(scratch.resolve("graphs"));
        var shards = files(source).stream()
                .filter(file -> file.toString().endsWith(".safetensors"))
                .toList();
        Export.QWEN_35.write(Config.read(source.resolve("config.json")), shards, false, graphs);
        Recording recording = Recording.of(QWEN).get(0);
        var options = new Options(recording.options());
        Hub hub;
        try (var server = new LoopbackHub()) {
            for (String name : List.of("config.json", "tokenizer.json", "processor_config.json")) {
                server.files.put(name, Files.readAllBytes(source.resolve(name)));
            }
            for (Path file : files(graphs)) {
                server.files.put("onnx/" + file.getFileName(), Files.readAllBytes(file));
            }
            hub = Hub.of(Map.of("HF_HOME", scratch.toString(), "HF_ENDPOINT", server.url()));
            assertThat(OnnxModels.open("acme/tiny", options, hub).identity())
                    .containsEntry("name", "acme/tiny")
                    .containsEntry("graphs", "published");
        }
        try (var model = OnnxModels.open("acme/tiny", options, hub)) {
            recording.check(model);
        }
        assertThatThrownBy(() -> OnnxModels.open("acme/tiny", new Options(Map.of("precision", "q4")), hub))
                .isInstanceOf(HubUnreachableException.class)
                .hasMessageContaining("vision_encoder_q4.onnx");
    }

    @Test
    void knowsAFolderByItsContentWithoutLoadingIt() throws IOException {
        Path folder = copy(SMOL);
        var identity = open(folder, Map.of()).identity();
        assertThat(identity)
                .isEqualTo(open(SMOL, Map.of()).identity())
                .containsEntry("precision", "fp32")
                .containsEntry("longest-edge", "128");

        Path weights = folder.resolve("model.safetensors");
        Files.write(weights, Arrays.copyOf(Files.readAllBytes(weights), 100_000));
        try (var model = open(folder, Map.of())) {
            assertThat(model.identity().get("weights")).isNotEqualTo(identity.get("weights"));
            assertThatThrownBy(() -> model.reply(Prompt.of(null, "Why?", Decoding.DEFAULT)))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("cut off");
        }
    }

    @Test
    void refusesAWeightWhoseShapeIsNotItsSize() throws IOException {
        Path weights = copy(SMOL).resolve("model.safetensors");
        String bytes = Files.readString(weights, ISO_8859_1);
        Files.writeString(weights, bytes.replaceFirst("\"shape\":\\[[1-8]", "\"shape\":[9"), ISO_8859_1);
        try (var model = open(weights.getParent(), Map.of())) {
            assertThatThrownBy(() -> model.reply(Prompt.of(null, "Why?", Decoding.DEFAULT)))
                    .hasMessageContaining("not a whole safetensors file");
        }
    }

    @Test
    void stopsWhenInterruptedAndGoesOnAfterwards() throws Exception {
        try (var model = open(SMOL, Map.of())) {
            Recording recording = Recording.of(SMOL).get(0);
            recording.check(model);
            var stopped = new CompletableFuture<Boolean>();
            var started = new CompletableFuture<Void>();
            var asker = new Thread(() -> {
                try {
                    for (int i = 0; ; i++) {
                        model.reply(Prompt.of(null, "Why " + i, Decoding.DEFAULT));
                        started.complete(null);
                    }
                } catch (CancellationException e) {
                    stopped.complete(Thread.currentThread().isInterrupted());
                }
            });
            asker.start();
            started.get(60, TimeUnit.SECONDS);
            asker.interrupt();
            assertThat(stopped.get(60, TimeUnit.SECONDS)).isTrue();
            recording.check(model);
        }
    }

    @ParameterizedTest
    @CsvSource({
        SMOL + ", precision, fp64, 'one of fp32, fp16'",
        SMOL + ", precision, q4, safetensors can be run as fp32 or int8",
        SMOL + ", longest-edge, 9999, from 32 (one tile) to 4096",
        SMOL + ", max-pixels, 5000, SmolVLM has no setting",
        QWEN + ", max-pixels, 5, from 4096",
        QWEN + ", device, tpu, cpu or cuda",
        "absent, device, cpu, neither a model's folder nor a name on the hub",
        "., device, cpu, has no config.json"
    })
    void refusesWhatItCannotDo(String name, String setting, String value, String message) {
        assertThatThrownBy(() -> open(name, Map.of(setting, value)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesCudaWithoutItsBuild() {
        assumeFalse(NativeLibraries.builtForCuda());
        assertThatThrownBy(() -> open(SMOL, Map.of("device", "cuda"))).hasMessageContaining("./chartlayers build cuda");
    }

    @ParameterizedTest
    @CsvSource({
        "'\"idefics3\"', '\"llava\"', of type llava",
        "'\"silu\"', '\"relu\"', only silu",
        "'\"default\"', '\"yarn\"', only default",
        "'\"num_hidden_layers\": 2', '\"num_hidden_layers\": 3', has no weight",
        "'\"max_position_embeddings\": 1024', '\"max_position_embeddings\": 20', fewer than 20",
        "'{', '[', as JSON"
    })
    void refusesAModelThatItWouldRunWrongly(String right, String wrong, String message) throws IOException {
        Path config = copy(SMOL).resolve("config.json");
        Files.writeString(config, Files.readString(config).replace(right, wrong));
        assertThatThrownBy(() -> {
                    try (var model = open(config.getParent(), Map.of())) {
                        model.reply(Prompt.of(null, "Why?", Decoding.DEFAULT));
                    }
                })
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
