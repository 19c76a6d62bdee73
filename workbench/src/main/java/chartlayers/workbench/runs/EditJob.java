package chartlayers.workbench.runs;

import static java.util.stream.Collectors.averagingDouble;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.filtering;
import static java.util.stream.Collectors.teeing;

import chartlayers.analyses.scoring.EditScorer;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.ScoreRow;
import chartlayers.workbench.loop.Job;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collector;

/**
 * Gets and scores an image for each edit.
 *
 * @param run the run's folder, relative to the benchmark
 */
record EditJob(String title, BenchmarkFolder benchmark, String run, Predictions predictions)
        implements Job<EditRow, ScoreRow> {
    @Override
    public Class<ScoreRow> rowType() {
        return ScoreRow.class;
    }

    @Override
    public String chartOf(EditRow edit) {
        return edit.chart();
    }

    @Override
    public void work(List<EditRow> edits, Consumer<ScoreRow> done) {
        var scorer = new EditScorer(benchmark);
        for (EditRow edit : edits) {
            done.accept(predictions.score(edit, scorer, new KeptImages(benchmark, run)));
        }
    }

    @Override
    public Collector<ScoreRow, ?, String> summary() {
        return teeing(
                averagingDouble(ScoreRow::miou),
                filtering(row -> !row.replied(), counting()),
                (miou, failed) ->
                        String.format(Locale.ROOT, "mIoU %.1f", miou) + (failed == 0 ? "" : ", " + failed + " failed"));
    }
}
