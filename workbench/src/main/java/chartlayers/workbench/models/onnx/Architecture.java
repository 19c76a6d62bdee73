package chartlayers.workbench.models.onnx;

import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.onnx.export.Export;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that differs between two families of vision-language model, once their graphs are loaded. */
sealed interface Architecture permits SmolVlm, Qwen35 {
    Export export();

    /** How much of an image the model is shown, for its identity. */
    Map<String, String> settings();

    /** The tokens that end a reply. */
    List<String> stops();

    /** The prompt in the chat format that the model was trained on. */
    Turn turn(Prompt prompt);

    /** One row for each image token of the turn, end to end. The image is opaque. */
    float[] features(Raster image, Graph encoder);

    /** For each axis, the position of each token of a prompt whose first image token, if any, is at {@code start}. */
    long[][] positions(int tokens, @Nullable Raster image, int start);
}
