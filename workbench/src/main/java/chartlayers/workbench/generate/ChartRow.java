package chartlayers.workbench.generate;

import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.QuestionRow;
import java.util.List;
import java.util.Map;

/**
 * All that one chart gave, as a journal holds it.
 *
 * @param files none if the chart was dropped
 * @param drops by kind of item and then by reason
 */
record ChartRow(
        String id,
        ChartFiles.Written files,
        List<QuestionRow> questions,
        List<EditRow> edits,
        Map<String, Integer> candidates,
        Map<String, Map<String, Integer>> drops)
        implements Keyed {
    static final String CHARTS = "charts";
    static final String QUESTIONS = "questions";
    static final String EDITS = "edits";

    boolean kept() {
        return !files.names().isEmpty();
    }
}
