package chartlayers.workbench.models;

import chartlayers.scenes.Dice;

/** Models that look at nothing, to show what a score is worth. */
final class Baselines {
    static final Model FIRST = prompt -> Reply.of(prompt.choices().isEmpty() ? "" : Prompt.letter(0));

    /** It guesses from the seed, which a run varies from item to item. */
    static final Model RANDOM = prompt -> Reply.of(
            prompt.choices().isEmpty()
                    ? ""
                    : Prompt.letter(new Dice(prompt.decoding().seed())
                            .between(prompt.text(), 0, prompt.choices().size() - 1)));

    private Baselines() {}
}
