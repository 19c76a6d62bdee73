package chartlayers.workbench.runs;

import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.filtering;
import static java.util.stream.Collectors.teeing;

import chartlayers.analyses.store.AnswerRow;
import chartlayers.workbench.loop.Job;
import java.util.stream.Collector;

/** A job that gets an answer for each turn, from a model or from a file. */
interface AnswerJob extends Job<Turn, AnswerRow> {
    @Override
    default Class<AnswerRow> rowType() {
        return AnswerRow.class;
    }

    @Override
    default String chartOf(Turn turn) {
        return turn.question().chart();
    }

    @Override
    default Collector<AnswerRow, ?, String> summary() {
        return teeing(
                averagingInt(row -> row.correct() ? 100 : 0),
                filtering(row -> row.choice() == null, counting()),
                (right, invalid) -> Math.round(right) + "% right, " + invalid + " invalid");
    }
}
