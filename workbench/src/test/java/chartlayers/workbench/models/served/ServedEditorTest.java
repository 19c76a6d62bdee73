package chartlayers.workbench.models.served;

import static chartlayers.workbench.models.served.MockServer.answering;
import static chartlayers.workbench.models.served.MockServer.error;
import static chartlayers.workbench.models.served.MockServer.status;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Options;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServedEditorTest {
    private static final Raster INPUT = new Raster(2, 1, new int[] {0xffff0000, 0xff0000ff});
    private static final Raster OUTPUT = new Raster(1, 1, new int[] {0xff123456});

    private static ServedEditor editor(String url, Map<String, String> options) {
        return new ServedEditor("e", url, new Options(options), Map.of());
    }

    private static MockServer.Answer result(String field, String value) {
        return status(200, "{\"data\": [{\"" + field + "\": \"" + value + "\"}]}");
    }

    @Test
    void sendsAPresetsFormAgainAfterAFailure() throws IOException {
        try (var server = answering(
                error(503, "busy"), result("b64_json", Base64.getEncoder().encodeToString(OUTPUT.png())))) {
            var editor = editor(server.url(), Map.of("preset", "qwen-image-edit", "steps", "8"));
            assertThat(editor.edit(INPUT, "Make \"A\" red")).isEqualTo(OUTPUT);
            var request = server.requests.get(1);
            assertThat(request.path()).isEqualTo("/v1/images/edits");
            assertThat(request.headers()).doesNotContainKey("Authorization");
            assertThat(request.bytes()).contains("filename=\"chart.png\"", "image/png");
            assertThat(Pattern.compile("(?s); name=\"(\\w+)\".*?\r\n\r\n(.*?)\r\n--")
                            .matcher(request.bytes())
                            .results()
                            .collect(Collectors.toMap(part -> part.group(1), part -> part.group(2))))
                    .isEqualTo(Map.of(
                            "model",
                            "e",
                            "prompt",
                            "Make \"A\" red",
                            "n",
                            "1",
                            "size",
                            "2x1",
                            "output_format",
                            "png",
                            "num_inference_steps",
                            "8",
                            "true_cfg_scale",
                            "4.0",
                            "negative_prompt",
                            " ",
                            "seed",
                            "20260530",
                            "image",
                            new String(INPUT.png(), ISO_8859_1)));
        }
    }

    @Test
    void aPresetIsTheSameAsItsSettings() {
        assertThat(editor("http://host", Map.of("preset", "omnigen2", "timeout", "9"))
                        .identity())
                .isEqualTo(editor(
                                "http://host",
                                Map.of("steps", "50", "guidance", "5", "image-guidance", "2", "seed", "20260530"))
                        .identity());
        assertThatThrownBy(() -> editor("http://host", Map.of("preset", "flux")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("flux-kontext, omnigen2, qwen-image-edit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A", "bm8gaW1hZ2U="})
    void aBrokenImageLosesOnlyItsItem(String encoded) throws IOException {
        try (var server = answering(result("b64_json", encoded))) {
            assertThatThrownBy(() -> editor(server.url(), Map.of()).edit(INPUT, "x"))
                    .isInstanceOf(NoReplyException.class);
        }
    }

    @Test
    void neverFollowsALink() throws IOException {
        try (var other = answering(status(200, ""));
                var server = answering(result("url", other.url()))) {
            assertThatThrownBy(() -> editor(server.url(), Map.of()).edit(INPUT, "x"))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("b64_json");
            assertThat(other.requests).isEmpty();
        }
    }
}
