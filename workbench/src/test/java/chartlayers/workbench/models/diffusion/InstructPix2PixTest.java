package chartlayers.workbench.models.diffusion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import chartlayers.analyses.images.Images;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.models.onnx.Device;
import chartlayers.workbench.models.onnx.Graph;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The model has the true architecture and random weights; {@code perf/random_pix2pix.py} makes it and the cases. */
class InstructPix2PixTest {
    private static final Path CASES = Path.of(System.getProperty("pix2pix.cases", "src/test/resources/pix2pix"));
    private static final Path MODEL = CASES.resolve("model");
    private static final Raster INPUT = Images.read(CASES.resolve("input.png"));
    private static final Map<String, String> OTHER = Map.of("steps", "4", "guidance", "5", "image-guidance", "2");

    @TempDir
    Path copy;

    private static InstructPix2Pix open(Path folder, Map<String, String> options) {
        return InstructPix2Pix.open(folder.toString(), new Options(options));
    }

    /** The greatest difference in any channel from what diffusers made with the same noise. */
    private static int levelsOff(String expected, Path model, Map<String, String> options, String instruction)
            throws IOException {
        var noise =
                ByteBuffer.wrap(Files.readAllBytes(CASES.resolve("noise.bin"))).asFloatBuffer();
        Raster theirs = Images.read(CASES.resolve(expected + ".png"));
        try (var editor = open(model, options)) {
            Raster ours = editor.edit(INPUT, instruction, count -> {
                var draws = new float[count];
                noise.get(draws);
                return draws;
            });
            assertThat(ours).hasToString(theirs.toString());
            int worst = 0;
            for (int i = 0; i < ours.pixels().length; i++) {
                for (int shift = 0; shift < 32; shift += 8) {
                    worst = Math.max(
                            worst,
                            Math.abs(((ours.pixels()[i] >> shift) & 0xff) - ((theirs.pixels()[i] >> shift) & 0xff)));
                }
            }
            return worst;
        }
    }

    @Test
    void equalsDiffusersAtThePapersSettingsAndAtOthers() throws IOException {
        assertThat(levelsOff("paper", MODEL, Map.of(), "Make the  bar “Café 12” red, it's blue."))
                .isLessThanOrEqualTo(2);
        assertThat(levelsOff("other", MODEL, OTHER, "Remove the legend")).isLessThanOrEqualTo(2);
        assertThat(levelsOff("unguided", MODEL, Map.of("steps", "1", "guidance", "1"), "Remove the legend"))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void thatComparisonNoticesAnotherInstructionOrGuidance() throws IOException {
        assertThat(levelsOff("other", MODEL, OTHER, "Remove the title")).isGreaterThan(2);
        assertThat(levelsOff("other", MODEL, Map.of("steps", "4", "guidance", "5"), "Remove the legend"))
                .isGreaterThan(2);
    }

    @Test
    void readsATokenizerSavedAsOneFile() throws IOException {
        FileUtils.copyDirectory(MODEL.toFile(), copy.toFile());
        var merges = Files.readAllLines(copy.resolve("tokenizer/merges.txt")).stream()
                .skip(1)
                .map(line -> line.split(" "))
                .toList();
        var model = Map.of(
                "vocab", new PipelineFolder(copy).config("tokenizer/vocab.json").json(), "merges", merges);
        FileUtils.cleanDirectory(copy.resolve("tokenizer").toFile());
        Files.writeString(copy.resolve("tokenizer/tokenizer.json"), Json.line(Map.of("model", model)));
        assertThat(levelsOff("other", copy, OTHER, "Remove the legend")).isLessThanOrEqualTo(2);
    }

    @Test
    void aLargePlainBackgroundIsEncodedAsExactlyAsByDiffusers() throws IOException {
        var pixels = new int[1024 * 768];
        Arrays.setAll(
                pixels, i -> i % 1024 < INPUT.width() && i / 1024 < INPUT.height() ? INPUT.at(i % 1024, i / 1024) : -1);
        var theirs = new float[8 * 128];
        ByteBuffer.wrap(Files.readAllBytes(CASES.resolve("latent.bin")))
                .asFloatBuffer()
                .get(theirs);
        Path file = new PipelineFolder(MODEL).graph("vae_encoder");
        byte[] rewritten =
                Rewrite.of(ModelProto.parseFrom(Files.readAllBytes(file))).toByteArray();
        try (var encoder = Graph.open(file, rewritten, Device.CPU)) {
            float[] ours = new Autoencoder(encoder, encoder, 1).encode(new Raster(1024, 768, pixels));
            assertThat(Arrays.copyOf(ours, theirs.length)).containsExactly(theirs, within(5e-3f));
        }
    }

    @Test
    void theNoiseLevelsAreThoseOfStableDiffusion() {
        var levels = new NoiseLevels(new PipelineFolder(MODEL), 100);
        assertThat(levels.sigma(0)).isCloseTo(14.6146, within(1e-4));
        assertThat(levels.timestep(1)).isCloseTo(988.909f, within(1e-3f));
        assertThat(levels.sigma(1)).isCloseTo(13.7525, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"unet", "vae_encoder", "vae_decoder"})
    void everyAttentionIsFused(String part) throws IOException {
        var model = ModelProto.parseFrom(Files.readAllBytes(new PipelineFolder(MODEL).graph(part)));
        assertThat(Rewrite.of(model).getGraph().getNodeList())
                .extracting(NodeProto::getOpType)
                .contains("MultiHeadAttention")
                .doesNotContain("Softmax");
    }

    @Test
    void anEditDependsOnItsSeedAndNotOnTheEditsBefore() {
        var plain = new Raster(72, 48, new int[72 * 48]);
        try (var editor = open(MODEL, OTHER);
                var reseeded = open(MODEL, Map.of("steps", "4", "guidance", "5", "image-guidance", "2", "seed", "1"))) {
            Raster first = editor.edit(INPUT, "a");
            editor.edit(INPUT, "a very long instruction ".repeat(20));
            assertThat(editor.edit(INPUT, "a")).isEqualTo(first);
            assertThat(editor.edit(plain, "a")).isNotEqualTo(first);
            assertThat(reseeded.edit(INPUT, "a")).isNotEqualTo(first);
            assertThat(reseeded.identity()).isNotEqualTo(editor.identity());

            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> editor.edit(INPUT, "a")).isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(editor.edit(INPUT, "a")).isEqualTo(first);
        }
    }

    @ParameterizedTest
    @CsvSource({"steps, 0", "guidance, NaN", "image-guidance, -1", "device, tpu", "precision, int8"})
    void refusesABadSetting(String name, String value) {
        assertThatThrownBy(() -> open(MODEL, Map.of(name, value)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(name);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "unet/model.onnx | | optimum-cli",
                "unet/model.onnx | no graph | model.onnx",
                "unet/model.onnx_data | cut short | model.onnx",
                "tokenizer/vocab.json | { | vocab.json",
                "scheduler/scheduler_config.json | {\"prediction_type\": \"v_prediction\"} | prediction_type"
            })
    void namesWhatIsWrongWithAFolder(String file, String content, String named) throws IOException {
        FileUtils.copyDirectory(MODEL.toFile(), copy.toFile());
        Files.delete(copy.resolve(file));
        if (content != null) {
            Files.writeString(copy.resolve(file), content);
        }
        assertThatThrownBy(() -> open(copy, OTHER).edit(INPUT, "a"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(named);
    }

    @Test
    void findsAFolderByItsPlaceInTheHomeFolder() {
        Path fromHome = Path.of(System.getProperty("user.home")).relativize(MODEL.toAbsolutePath());
        assertThat(Specs.editor("onnx:~/" + fromHome, Options.NONE).identity())
                .isEqualTo(open(MODEL, Map.of()).identity());
    }

    @Test
    void refusesAnotherKindOfNetwork() throws IOException {
        FileUtils.copyDirectory(MODEL.toFile(), copy.toFile());
        FileUtils.copyDirectory(
                MODEL.resolve("vae_decoder").toFile(),
                copy.resolve("vae_encoder").toFile());
        assertThatThrownBy(() -> open(copy, OTHER).edit(INPUT, "a"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("8 channels");
    }
}
