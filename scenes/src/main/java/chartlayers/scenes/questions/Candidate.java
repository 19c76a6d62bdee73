package chartlayers.scenes.questions;

import java.util.function.Supplier;

/**
 * A fact that could be asked. Judging takes pixels, so it is left until the candidate is wanted.
 *
 * @param size how many questions it would give
 * @param group candidates are taken from each group in turn, so that a chart's questions differ in kind
 */
record Candidate(int size, String group, Supplier<Verdict> verdict) {}
