package chartlayers.analyses.store;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A run's {@code run.json}: all that is needed to repeat it.
 *
 * @param kind {@link #QUESTIONS}, {@link #EDITS}, or a track's own word
 * @param spec the model or editor as typed
 * @param model its {@code name}, and what else decides its replies, such as {@code revision} and {@code precision}
 * @param settings the selection, prompt and decoding
 * @param benchmark the fingerprint of what was asked
 * @param items how many items the run covers once finished
 */
public record RunInfo(
        int format,
        String kind,
        String spec,
        Map<String, String> model,
        Map<String, String> settings,
        String benchmark,
        int items,
        Map<String, String> tags) {
    public static final String FILE = "run.json";
    public static final int FORMAT = 1;
    public static final String QUESTIONS = "questions";
    public static final String EDITS = "edits";

    /** The setting that says what the model saw: {@link #IMAGE}, {@link #TEXT_ONLY}, or {@code without data,text}. */
    public static final String CONDITION = "condition";

    public static final String IMAGE = "image";
    public static final String TEXT_ONLY = "text-only";

    /** How the condition begins that names the layers left out. */
    public static final String WITHOUT = "without ";

    /** The setting that is {@code true} when every rotation of the choices is asked. */
    public static final String ROTATED = "rotated";

    /** The part of {@link #model} that is {@code true} for a baseline, which is never presented as a model. */
    public static final String BASELINE = "baseline";

    public RunInfo {
        model = Map.copyOf(model);
        settings = Map.copyOf(settings);
        tags = Map.copyOf(tags);
    }

    /** Everything that must stay the same when the run is resumed. */
    public SortedMap<String, String> identity() {
        var identity = new TreeMap<>(settings);
        model.forEach((part, value) -> identity.put("model " + part, value));
        identity.put("kind", kind);
        identity.put("benchmark", benchmark);
        return identity;
    }

    /** With these tags beside, or in place of, its own. */
    public RunInfo withTags(Map<String, String> more) {
        var all = new TreeMap<>(tags);
        all.putAll(more);
        return new RunInfo(format, kind, spec, model, settings, benchmark, items, all);
    }

    public String modelName() {
        return model.getOrDefault("name", spec);
    }

    /** The same without its owner or folder, to name files by. */
    public String bareModelName() {
        return modelName().replaceAll("^.*[/\\\\](?=.)", "");
    }

    /** What follows the model in a made-up name, such as {@code -text-only}; empty for an ordinary run. */
    public String variant() {
        return (condition().equals(IMAGE) ? "" : "-" + condition().replaceAll("\\W+", "-"))
                + (rotated() ? "-" + ROTATED : "");
    }

    public String condition() {
        return settings.getOrDefault(CONDITION, IMAGE);
    }

    public boolean rotated() {
        return Boolean.parseBoolean(settings.get(ROTATED));
    }

    public boolean baseline() {
        return Boolean.parseBoolean(model.get(BASELINE));
    }
}
