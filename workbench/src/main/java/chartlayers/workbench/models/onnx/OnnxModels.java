package chartlayers.workbench.models.onnx;

import chartlayers.scenes.InputException;
import chartlayers.workbench.models.Model;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.hub.Hub;
import chartlayers.workbench.models.onnx.export.Config;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Set;

/** Vision-language models that run on this machine: SmolVLM and Qwen3.5. */
public final class OnnxModels {
    private static final String PRECISION = "precision";
    private static final String DEVICE = "device";

    private OnnxModels() {}

    /**
     * Finds a model, and fetches whatever the cache lacks. It is loaded when it is first asked something.
     *
     * @param hubNameOrFolder a folder, {@code OWNER/NAME} or {@code OWNER/NAME@REVISION}
     * @param options {@code precision}, {@code device}, and SmolVLM's {@code longest-edge} or Qwen3.5's {@code
     *     max-pixels}
     */
    public static Model open(String hubNameOrFolder, Options options) {
        return open(hubNameOrFolder, options, Hub.fromEnvironment());
    }

    static LocalModel open(String hubNameOrFolder, Options options, Hub hub) {
        Device device = Device.of(options);
        ModelFiles files = ModelFiles.of(hubNameOrFolder, hub);
        Config config = files.json(ModelFiles.CONFIG);
        Architecture architecture = architecture(hubNameOrFolder, files, config, options);
        Path tokenizer = files.file("tokenizer.json");
        List<Long> stops = files.find("generation_config.json")
                .map(file -> Config.read(file).wholes("eos_token_id"))
                .orElse(List.of());
        String precision = options.text(PRECISION).orElse("fp32");
        Weights weights = Weights.of(files, config, architecture.export(), precision);

        var identity = new HashMap<>(files.identity());
        identity.putAll(architecture.settings());
        identity.put(PRECISION, precision);
        identity.put("graphs", weights.origin());
        return new LocalModel(new Blueprint(architecture, config, tokenizer, stops, weights, device), identity);
    }

    private static Architecture architecture(String name, ModelFiles files, Config config, Options options) {
        String type = config.text("model_type", "unnamed");
        return switch (type) {
            case "idefics3" -> {
                options.allowOnly("SmolVLM", Set.of(PRECISION, DEVICE, SmolVlm.LONGEST_EDGE));
                yield new SmolVlm(config, files.imageSettings(), options);
            }
            case "qwen3_5" -> {
                options.allowOnly("Qwen3.5", Set.of(PRECISION, DEVICE, Qwen35.MAX_PIXELS));
                yield new Qwen35(files.imageSettings(), options);
            }
            default ->
                throw new InputException(name + " is a model of type " + type + ", but only SmolVLM (idefics3) and"
                        + " Qwen3.5 (qwen3_5) run locally; serve others and use openai:MODEL@BASE_URL");
        };
    }
}
