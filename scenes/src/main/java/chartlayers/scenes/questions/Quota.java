package chartlayers.scenes.questions;

/**
 * How many questions of one family a chart is to give, at most.
 *
 * @param named questions
 * @param sets of twins
 */
public record Quota(int named, int sets) {}
