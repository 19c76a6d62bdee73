package chartlayers.workbench.models.served;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import chartlayers.workbench.models.Options;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** An editor's settings as the form fields that vLLM-Omni and SGLang add to OpenAI's. */
final class EditFields {
    static final Set<String> SETTINGS =
            Set.of("preset", "steps", "guidance", "image-guidance", "true-cfg", "negative-prompt", "seed", "size");

    private EditFields() {}

    static Map<String, String> of(Options options) {
        var fields = new TreeMap<String, String>();
        options.text("preset")
                .ifPresent(name -> preset(name).forEachEntry((field, value) -> fields.put(field, value.asText())));
        options.whole("steps").ifPresent(steps -> fields.put("num_inference_steps", steps.toString()));
        options.number("guidance").ifPresent(scale -> fields.put("guidance_scale", scale.toString()));
        options.number("image-guidance").ifPresent(scale -> fields.put("guidance_scale_2", scale.toString()));
        options.number("true-cfg").ifPresent(scale -> fields.put("true_cfg_scale", scale.toString()));
        // An empty field may count as none, which turns true classifier-free guidance off.
        options.text("negative-prompt").ifPresent(text -> fields.put("negative_prompt", text.isEmpty() ? " " : text));
        options.whole("seed").ifPresent(seed -> fields.put("seed", seed.toString()));
        options.text("size").ifPresent(size -> fields.put("size", size));
        return fields;
    }

    private static JsonNode preset(String name) {
        JsonNode presets = Json.resource("workbench/editor-presets.json", JsonNode.class);
        if (!presets.has(name)) {
            throw new InputException("there is no preset \"" + name + "\"; there are "
                    + String.join(
                            ", ",
                            presets.propertyStream().map(Map.Entry::getKey).toList()));
        }
        return presets.get(name);
    }
}
