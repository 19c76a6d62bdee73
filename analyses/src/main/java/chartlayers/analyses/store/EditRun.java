package chartlayers.analyses.store;

import java.util.List;

/** A run on edits; {@code results.get(i)} is the result for {@code edits.get(i)}. */
public record EditRun(BenchmarkFolder benchmark, RunFolder folder, List<EditRow> edits, List<ScoreRow> results)
        implements Run {}
