package chartlayers.workbench.models;

import static org.apache.commons.lang3.SerializationUtils.roundtrip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.workbench.shell.Session;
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

    /** JShell offers nothing that is inherited from a class which is not public. */
    @Test
    void theReplOffersWhatBothKindsShare() {
        var session = new Session(view -> {}, Session.Mode.PIPED);
        String typed = "vlm(\"first\").";
        assertThat(session.complete(typed, typed.length()).options()).contains("spec()", "identity()", "close()");
    }
}
