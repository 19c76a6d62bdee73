package chartlayers.workbench.models.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import chartlayers.analyses.images.Images;
import chartlayers.scenes.Json;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Prompt;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A prompt and what transformers made of it, as written by {@code src/test/python/record_transformers.py}. */
record Recording(
        String before,
        String image,
        String after,
        List<Integer> crop,
        boolean thinking,
        Map<String, String> options,
        List<Double> logprobs,
        String text,
        List<Long> replyTokens,
        List<Long> promptTokens) {
    static final Path FIXTURES = Path.of("src/test/resources/onnx");
    private static final int MAX_TOKENS = 12;

    static List<Recording> of(String model) {
        try (var lines = Files.newBufferedReader(FIXTURES.resolve(model + ".jsonl"))) {
            return Json.MAPPER
                    .readerFor(Recording.class)
                    .<Recording>readValues(lines)
                    .readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Prompt prompt() {
        var decoding = new Decoding(MAX_TOKENS, 0, 0, thinking);
        return new Prompt(before, image == null ? null : raster(), after, List.of("Cargo", "Plan"), decoding, null);
    }

    /** Cropping pads with black, as Pillow does. */
    private Raster raster() {
        Raster whole = Images.read(FIXTURES.resolve(image));
        if (crop == null) {
            return whole;
        }
        int width = crop.get(0);
        int[] pixels = new int[width * crop.get(1)];
        Arrays.setAll(
                pixels,
                i -> i % width < whole.width() && i / width < whole.height()
                        ? whole.at(i % width, i / width)
                        : 0xff000000);
        return new Raster(width, crop.get(1), pixels);
    }

    void check(LocalModel model) {
        var generation = model.generate(prompt());
        var reply = generation.reply();
        assertThat(generation.promptTokens()).as("%s", this).isEqualTo(promptTokens);
        assertThat(generation.replyTokens()).as("%s", this).isEqualTo(replyTokens);
        assertThat(reply.promptTokens()).isEqualTo(promptTokens.size());
        assertThat(reply.replyTokens()).isEqualTo(replyTokens.size());
        assertThat(reply.cutOff()).isEqualTo(replyTokens.size() == MAX_TOKENS);
        if (!thinking) {
            assertThat(reply.text()).isEqualTo(text.strip());
            assertThat(reply.logprobs())
                    .zipSatisfy(logprobs, (ours, theirs) -> assertThat(ours).isCloseTo(theirs, within(3e-4)));
        }
    }
}
