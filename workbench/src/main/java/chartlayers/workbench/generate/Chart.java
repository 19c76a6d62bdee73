package chartlayers.workbench.generate;

import chartlayers.scenes.Dice;

/**
 * What a chart's questions and edits inherit from it.
 *
 * @param heldOut whether its paradigm, theme or topic is kept for the test split alone
 */
record Chart(String id, String paradigm, String split, Dice dice, boolean heldOut) {}
