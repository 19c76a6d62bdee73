package chartlayers.analyses.store;

import java.util.List;

/** A run on questions; {@code results.get(i)} is the result for {@code questions.get(i)}. */
public record QuestionRun(
        BenchmarkFolder benchmark, RunFolder folder, List<QuestionRow> questions, List<AnswerRow> results)
        implements Run {}
