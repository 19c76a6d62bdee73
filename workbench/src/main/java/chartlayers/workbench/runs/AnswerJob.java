package chartlayers.workbench.runs;

import chartlayers.analyses.store.AnswerRow;
import chartlayers.workbench.loop.Job;
import java.util.List;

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
    default String summary(List<AnswerRow> rows) {
        long right = rows.stream().filter(AnswerRow::correct).count();
        long invalid = rows.stream().filter(row -> row.choice() == null).count();
        return rows.isEmpty() ? "" : Math.round(100.0 * right / rows.size()) + "% right, " + invalid + " invalid";
    }
}
