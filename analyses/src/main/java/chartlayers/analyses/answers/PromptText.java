package chartlayers.analyses.answers;

import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.tables.Words;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Resources;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The words around a question: a template that holds {@code {image}}, {@code {question}} and {@code {choices}}. */
public record PromptText(String template) implements Serializable {
    /** The key of the template among a run's settings. */
    public static final String SETTING = "prompt";

    private static final String IMAGE = "{image}";
    private static final String NO_IMAGE = "There is no image with this question.";
    private static final Pattern FIELD = Pattern.compile("\\{(question|choices)}");

    /** The protocol's: the layer definitions, the image, the question and the lettered choices. */
    public static final PromptText DEFAULT =
            new PromptText(Resources.text("analyses/prompts/question.txt").stripTrailing());

    public PromptText {
        for (String field : List.of(IMAGE, "{question}", "{choices}")) {
            if (!template.contains(field) || template.indexOf(field) != template.lastIndexOf(field)) {
                throw new InputException(
                        "a prompt needs {image}, {question} and {choices}, once each; see to " + field);
            }
        }
    }

    /** The words on either side of the image. */
    public record Parts(String before, String after) {}

    /** The one that a stored run used. */
    public static PromptText of(RunInfo run) {
        return new PromptText(run.settings().getOrDefault(SETTING, DEFAULT.template()));
    }

    /** The choices as shown at a rotation: the one with that index comes first. */
    public static <T> List<T> rotated(List<T> choices, int rotation) {
        var shown = new ArrayList<>(choices);
        Collections.rotate(shown, -rotation);
        return shown;
    }

    /** Fills the template. Without an image, a sentence in its place says that there is none. */
    public Parts fill(String question, List<String> choices, boolean withImage) {
        String lettered = IntStream.range(0, choices.size())
                .mapToObj(i -> (char) ('A' + i) + ". " + choices.get(i))
                .collect(Collectors.joining("\n"));
        var values = Map.of("question", question, "choices", lettered);
        int image = template.indexOf(IMAGE);
        return new Parts(
                Words.filled(template.substring(0, image), FIELD, values) + (withImage ? "" : NO_IMAGE),
                Words.filled(template.substring(image + IMAGE.length()), FIELD, values));
    }
}
