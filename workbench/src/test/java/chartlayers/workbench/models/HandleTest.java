package chartlayers.workbench.models;

import static org.apache.commons.lang3.SerializationUtils.roundtrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class HandleTest {
    @Test
    void aModelOrEditorTravelsAsItsSpec() {
        assertThat(roundtrip(Specs.model("first", Options.NONE))).hasToString("model first");
        Path folder = Path.of("src/test/resources/pix2pix/model");
        assertThat(roundtrip(Specs.editor("onnx:" + folder, Options.NONE)))
                .hasToString("editor onnx:" + folder.toAbsolutePath());
    }

    @Test
    void aLambdaDoesNotTravel() {
        assertThatThrownBy(() -> roundtrip(Vlm.of("mine", prompt -> "A")))
                .hasMessageContaining("cannot be sent to a cluster");
    }
}
