package chartlayers.workbench.runs;

import static java.util.stream.Collectors.joining;

import chartlayers.analyses.answers.PromptText;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Layer;
import chartlayers.workbench.models.Decoding;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the questions are put.
 *
 * @param without the layers left out of the image
 * @param rotated whether each question is asked at every rotation of its choices
 */
record Asking(PromptText prompt, Decoding decoding, boolean textOnly, List<Layer> without, boolean rotated)
        implements Serializable {
    static final Asking DEFAULT = new Asking(PromptText.DEFAULT, Decoding.DEFAULT, false, List.of(), false);

    Asking {
        if (textOnly && !without.isEmpty()) {
            throw new InputException("a text-only run has no image to leave layers out of");
        }
    }

    Asking withPrompt(PromptText newPrompt) {
        return new Asking(newPrompt, decoding, textOnly, without, rotated);
    }

    Asking withDecoding(Decoding newDecoding) {
        return new Asking(prompt, newDecoding, textOnly, without, rotated);
    }

    Asking withoutImage() {
        return new Asking(prompt, decoding, true, without, rotated);
    }

    Asking withoutLayers(List<Layer> layers) {
        return new Asking(
                prompt, decoding, textOnly, layers.stream().distinct().sorted().toList(), rotated);
    }

    Asking withRotation() {
        return new Asking(prompt, decoding, textOnly, without, true);
    }

    /** An editor takes none of these settings, and must not seem to. */
    void requireDefault() {
        if (!equals(DEFAULT)) {
            throw new InputException(
                    "prompt, decoding, textOnly, without and rotated apply to questions, not to edits");
        }
    }

    Map<String, String> settings() {
        var settings = new TreeMap<>(decoding.settings());
        settings.put(PromptText.SETTING, prompt.template());
        settings.put(RunInfo.ROTATED, Boolean.toString(rotated));
        settings.put(
                RunInfo.CONDITION,
                textOnly
                        ? RunInfo.TEXT_ONLY
                        : without.isEmpty()
                                ? RunInfo.IMAGE
                                : RunInfo.WITHOUT
                                        + without.stream()
                                                .map(layer -> layer.name().toLowerCase(Locale.ROOT))
                                                .collect(joining(",")));
        return settings;
    }
}
