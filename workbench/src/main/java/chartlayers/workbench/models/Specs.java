package chartlayers.workbench.models;

import chartlayers.analyses.HomeFolder;
import chartlayers.analyses.scoring.ReferenceRow;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import chartlayers.workbench.models.diffusion.InstructPix2Pix;
import chartlayers.workbench.models.onnx.OnnxModels;
import chartlayers.workbench.models.served.ServedEditor;
import chartlayers.workbench.models.served.ServedModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens the model or editor that a SPEC names. */
public final class Specs {
    private static final String LOCAL = "onnx:";
    private static final String SERVED = "openai:";
    private static final Pattern MODEL_AT_URL = Pattern.compile(SERVED + "(.+?)@(https?://.+)");

    private Specs() {}

    public static Vlm model(String spec, Options options) {
        Model baseline = Baselines.MODELS.get(spec);
        if (baseline != null) {
            return new Vlm(spec, options, baseline, baselineIdentity(spec, options));
        }
        Model model;
        if (spec.startsWith(LOCAL)) {
            model = OnnxModels.open(local(spec), options);
        } else if (spec.startsWith(SERVED)) {
            Matcher parts = served(spec);
            model = ServedModel.open(parts.group(1), parts.group(2), options);
        } else {
            throw unknown("model", spec, "random, first, onnx:HUB_NAME_OR_FOLDER");
        }
        return new Vlm(spec, options, model, model.identity());
    }

    public static ImageEditor editor(String spec, Options options) {
        var reference = ReferenceRow.parse(spec);
        if (reference.isPresent()) {
            return new ImageEditor(
                    spec,
                    options,
                    Baselines.editor(spec),
                    baselineIdentity(reference.get().toString(), options));
        }
        Editor editor;
        if (spec.startsWith(LOCAL)) {
            editor = InstructPix2Pix.open(local(spec), options);
        } else if (spec.startsWith(SERVED)) {
            Matcher parts = served(spec);
            editor = ServedEditor.open(parts.group(1), parts.group(2), options);
        } else {
            throw unknown("editor", spec, "no-edit, perfect, perfect@WxH, onnx:FOLDER");
        }
        return new ImageEditor(spec, options, editor, editor.identity());
    }

    private static Map<String, String> baselineIdentity(String name, Options options) {
        options.allowOnly(name, Set.of());
        return Map.of("name", name, RunInfo.BASELINE, "true");
    }

    /** A mistaken SPEC for a server is never quoted, since a key may have been pasted into it. */
    private static Matcher served(String spec) {
        Matcher parts = MODEL_AT_URL.matcher(spec);
        if (!parts.matches()) {
            throw new InputException(
                    "a served model is openai:MODEL@BASE_URL, as in openai:qwen@http://localhost:8000/v1");
        }
        return parts;
    }

    private static InputException unknown(String kind, String spec, String others) {
        String quoted = spec.contains("://") ? "" : " \"" + spec + "\"";
        return new InputException("unknown " + kind + quoted + "; use " + others + " or openai:MODEL@BASE_URL");
    }

    private static String local(String spec) {
        return HomeFolder.expand(spec.substring(LOCAL.length()));
    }

    /** The same SPEC for a process with another working directory and home. */
    static String fromAnywhere(String spec) {
        return spec.startsWith(LOCAL) && Files.isDirectory(Path.of(local(spec)))
                ? LOCAL + Path.of(local(spec)).toAbsolutePath()
                : spec;
    }
}
