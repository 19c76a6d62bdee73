package chartlayers.workbench.models.onnx;

import chartlayers.workbench.models.onnx.export.Config;
import java.nio.file.Path;
import java.util.List;

/**
 * A model that has been found, with all its files at hand, but not loaded.
 *
 * @param stops the tokens that its files say end a reply
 */
record Blueprint(
        Architecture architecture, Config config, Path tokenizer, List<Long> stops, Weights weights, Device device) {}
