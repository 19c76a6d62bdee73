package chartlayers.workbench.runs;

import chartlayers.analyses.answers.PromptText;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import chartlayers.workbench.models.Decoding;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the questions are put.
 *
 * @param without the layers left out of the image
 * @param rotated whether each question is asked at every rotation of its choices
 */
record Asking(PromptText prompt, Decoding decoding, boolean textOnly, List<String> without, boolean rotated)
        implements Serializable {
    static final Asking DEFAULT = new Asking(PromptText.DEFAULT, Decoding.DEFAULT, false, List.of(), false);

    Asking {
        if (textOnly && !without.isEmpty()) {
            throw new InputException("a text-only run has no image to leave layers out of");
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
                        : without.isEmpty() ? RunInfo.IMAGE : "without " + String.join(",", without));
        return settings;
    }
}
