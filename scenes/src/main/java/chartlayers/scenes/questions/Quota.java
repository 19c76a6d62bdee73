package chartlayers.scenes.questions;

/**
 * How many questions of one family a chart is to give, at most.
 *
 * @param named questions
 * @param sets of twins
 * @param insideOnly whether an attribution set is wanted only if its four rings can all be in the plot area
 */
public record Quota(int named, int sets, boolean insideOnly) {}
