package chartlayers.workbench.models;

import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import java.util.Map;

/** Models and editors that look at nothing, to show what a score is worth. */
final class Baselines {
    private static final Model FIRST = prompt -> Reply.of(prompt.choices().isEmpty() ? "" : Prompt.letter(0));

    /** It guesses from the seed, which a run varies from item to item. */
    private static final Model RANDOM = prompt -> Reply.of(
            prompt.choices().isEmpty()
                    ? ""
                    : Prompt.letter(new Dice(prompt.decoding().seed())
                            .between(prompt.text(), 0, prompt.choices().size() - 1)));

    static final Map<String, Model> MODELS = Map.of("first", FIRST, "random", RANDOM);

    private Baselines() {}

    /** A reference row is made from a benchmark's own images, which an editor is never shown. */
    static Editor editor(String spec) {
        return (image, instruction) -> {
            throw new InputException(
                    spec + " works only on a benchmark, as in bench.test().edit(editor(\"" + spec + "\"))");
        };
    }
}
