package chartlayers.workbench.models.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.hub.Hub;
import chartlayers.workbench.models.hub.HubUnreachableException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The real model, from the real hub, shown each chart as one tile. */
class TrainedSmolVlmTest {
    private static LocalModel open(String precision) {
        try {
            var options = new Options(Map.of("longest-edge", "512", "precision", precision));
            return OnnxModels.open("HuggingFaceTB/SmolVLM-256M-Instruct", options, Hub.fromEnvironment());
        } catch (HubUnreachableException e) {
            System.err.println("The trained SmolVLM was not tested: " + e.getMessage());
            return abort(e.getMessage());
        }
    }

    @Test
    void saysWhatTransformersSays() {
        try (var model = open("fp32")) {
            assertThat(model.identity().get("revision")).matches("[0-9a-f]{40}");
            assertThat(Recording.of("smolvlm-256m")).hasSize(7).allSatisfy(recording -> recording.check(model));
        }
    }

    @Test
    void stillReadsATitleInInt8() {
        try (var model = open("int8")) {
            assertThat(model.reply(Recording.of("smolvlm-256m").get(1).prompt()).text())
                    .contains("Regional totals");
        }
    }
}
