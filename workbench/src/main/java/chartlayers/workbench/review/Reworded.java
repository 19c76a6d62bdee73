package chartlayers.workbench.review;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.studies.Study;
import chartlayers.analyses.studies.StudyRow;
import chartlayers.analyses.tables.RecordTables;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tech.tablesaw.api.Table;

/** A reworded benchmark, and what became of each proposed wording. */
public record Reworded(BenchmarkFolder benchmark, List<Proposal> proposals) {
    static final String ACCEPTED = "accepted";

    /** The {@code verdict} is {@code accepted}, or why the original stays. */
    public record Proposal(String chart, String kind, String original, String proposed, String verdict) {}

    /** A row for each proposal. */
    public Table table() {
        return RecordTables.of("rewordings", Proposal.class, proposals);
    }

    @Override
    public String toString() {
        var study = Study.titled("Wordings in " + benchmark.path());
        for (String kind : List.of("question", "instruction")) {
            proposals.stream()
                    .filter(proposal -> proposal.kind.equals(kind))
                    .collect(Collectors.groupingBy(Proposal::verdict, TreeMap::new, Collectors.counting()))
                    .forEach((verdict, count) -> study.add(
                            StudyRow.of("kind", kind).with("verdict", verdict).with("count", count.intValue())));
        }
        return study.note("An item whose rewording was not accepted keeps its words.")
                .build()
                .toString();
    }
}
