package chartlayers.analyses.charxiv;

import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.tables.RecordTables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tech.tablesaw.api.Table;

/** A CharXiv run with one judge's verdicts, which lie in {@code folder}. */
public record JudgedRun(CharxivRun run, RunFolder folder, List<VerdictRow> verdicts) {
    /** The judge's name. */
    public String judge() {
        return folder.info().modelName();
    }

    /** A task that got no reply counts as failed, and one that is still to be asked or judged is left out. */
    public CharxivScores scores() {
        var marks = new ArrayList<CharxivScores.Mark>();
        Map<String, VerdictRow> byId = verdictsById();
        for (ReplyRow reply : run.replies()) {
            VerdictRow verdict = byId.get(reply.id());
            if (verdict != null || !reply.replied()) {
                marks.add(new CharxivScores.Mark(
                        reply.id(), reply.traits(), verdict == null ? VerdictRow.FAILED : verdict.score()));
            }
        }
        return new CharxivScores(run.mode(), marks, run.info().items());
    }

    /** How many verdicts failed. */
    public int failed() {
        return (int) verdicts.stream().filter(verdict -> !verdict.replied()).count();
    }

    /** The same run as its other judges see it. */
    public List<JudgedRun> others() {
        return run.judged().stream()
                .filter(other -> !other.folder.name().equals(folder.name()))
                .toList();
    }

    /** How far another judge of the same run agrees. */
    public Agreement agreementWith(JudgedRun other) {
        return scores().agreementWith(other.scores());
    }

    /** The verdicts as a table. */
    public Table table() {
        return RecordTables.of(folder.name(), VerdictRow.class, verdicts);
    }

    Map<String, VerdictRow> verdictsById() {
        return verdicts.stream().collect(Collectors.toMap(VerdictRow::id, verdict -> verdict));
    }

    @Override
    public String toString() {
        return run.info().modelName() + ", judged by " + judge() + ". " + scores().headline();
    }
}
