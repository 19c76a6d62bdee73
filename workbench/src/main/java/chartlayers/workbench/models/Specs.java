package chartlayers.workbench.models;

import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import java.util.Map;
import java.util.Set;

/** Opens the model or editor that a SPEC names. */
public final class Specs {
    private static final Map<String, Model> BASELINES = Map.of("random", Baselines.RANDOM, "first", Baselines.FIRST);

    private Specs() {}

    public static Vlm model(String spec, Options options) {
        Model baseline = BASELINES.get(spec);
        if (baseline != null) {
            options.allowOnly(spec, Set.of());
            return new Vlm(spec, options, baseline, Map.of("name", spec, RunInfo.BASELINE, "true"));
        }
        throw new InputException(
                "unknown model \"" + spec + "\"; use random, first, onnx:HUB_NAME_OR_FOLDER or openai:MODEL@BASE_URL");
    }
}
