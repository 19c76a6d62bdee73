package chartlayers.analyses.charxiv;

import chartlayers.analyses.statistics.Bootstrap;
import chartlayers.analyses.statistics.Estimate;
import chartlayers.analyses.studies.Study;
import chartlayers.analyses.studies.StudyRow;
import chartlayers.analyses.tables.RecordTables;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tech.tablesaw.api.Table;

/** One judge's scores of one model's replies. As in CharXiv's own statistics, a failed verdict counts as 0. */
public final class CharxivScores {
    /** A task's score: 1, 0, or {@link VerdictRow#FAILED}. */
    record Mark(String id, Traits traits, int score) {
        boolean right() {
            return score == 1;
        }

        boolean failed() {
            return score == VerdictRow.FAILED;
        }
    }

    /** A line of the table: a score in percent with its 95% interval over figures, null where there is no task. */
    public record Line(
            String by,
            String group,
            @Nullable Double score,
            @Nullable Double low,
            @Nullable Double high,
            int n,
            int failed) {}

    private record Group(String by, String name, List<Mark> members) {}

    private final Mode mode;
    private final List<Mark> marks;
    private final int tasks;
    private final Bootstrap<Mark> bootstrap;

    CharxivScores(Mode mode, List<Mark> marks, int tasks) {
        this.mode = mode;
        this.marks = marks;
        this.tasks = tasks;
        bootstrap = Bootstrap.over(marks, mark -> Integer.toString(mark.traits.figure()), mark -> "");
    }

    public Mode mode() {
        return mode;
    }

    /** The score in percent, with its 95% interval over figures. */
    public Estimate overall() {
        return bootstrap.share(marks, Mark::right).estimate();
    }

    /** How many tasks have a failed verdict, or had no reply to judge. */
    public int failed() {
        return failed(marks);
    }

    /** Whether every task of the run, or of the split for a file, has a score. */
    public boolean complete() {
        return marks.size() == tasks;
    }

    /** What replying "Not Applicable" to these tasks would score, in percent. */
    public double floor() {
        return 100.0
                * marks.stream().filter(mark -> mark.traits.notApplicable()).count()
                / Math.max(1, marks.size());
    }

    /** The overall score, then each group of each of CharXiv's breakdowns. */
    public List<Line> lines() {
        return groups().stream()
                .map(group -> line(group.by, group.name, group.members))
                .toList();
    }

    /** The {@link #lines} as a table. */
    public Table table() {
        return RecordTables.of("CharXiv " + mode, Line.class, lines());
    }

    /** The object that CharXiv's {@code get_stats.py} writes. Its {@code N_valid} counts failed verdicts too. */
    public ObjectNode json() {
        var stats = Json.MAPPER.createObjectNode().put("Overall Score", percent(marks));
        for (Breakdown breakdown : Breakdown.of(mode)) {
            var groups = stats.putObject("By " + breakdown.name());
            grouped(breakdown).forEach((group, members) -> groups.put(group, percent(members)));
        }
        return stats.put("N_valid", marks.size())
                .put("N_invalid", failed())
                .put("Question Type", mode == Mode.REASONING ? "Reasoning" : "Descriptive");
    }

    /** How far another judge agrees, on the tasks where neither verdict failed. */
    public Agreement agreementWith(CharxivScores other) {
        if (other.mode != mode) {
            throw new InputException("verdicts on " + mode + " and on " + other.mode + " tasks cannot be compared");
        }
        var theirs = new HashMap<String, Boolean>();
        other.marks.stream().filter(mark -> !mark.failed()).forEach(mark -> theirs.put(mark.id, mark.right()));
        var both = marks.stream()
                .filter(mark -> !mark.failed() && theirs.containsKey(mark.id))
                .toList();
        var first = bootstrap.share(both, Mark::right);
        var second = bootstrap.share(both, mark -> theirs.getOrDefault(mark.id, false));
        var same = bootstrap
                .share(both, mark -> theirs.getOrDefault(mark.id, false) == mark.right())
                .estimate();
        double a = first.estimate().value() / 100;
        double b = second.estimate().value() / 100;
        double chance = a * b + (1 - a) * (1 - b);
        return new Agreement(same, (same.value() / 100 - chance) / (1 - chance), first.minus(second));
    }

    /** The score on one line, with what a reader must know to weigh it. */
    public String headline() {
        return "CharXiv " + mode + ": " + overall()
                + (complete() ? "" : " of " + tasks + " tasks")
                + "; " + failed() + " failed" + (failed() == 0 ? "" : ", counted as 0")
                + (mode == Mode.DESCRIPTIVE
                        ? String.format(Locale.ROOT, "; \"Not Applicable\" to everything scores %.1f", floor())
                        : "");
    }

    /** The groups that have tasks, as a table to print or save. */
    public Study study() {
        var study = Study.titled(headline()).decimals(2).headedBy("by");
        for (Group group : groups()) {
            List<Mark> members = group.members;
            if (!members.isEmpty()) {
                Estimate score = bootstrap.share(members, Mark::right).estimate();
                study.add(StudyRow.of("by", group.by)
                        .with("group", group.name)
                        .with(
                                "score",
                                new Estimate(percent(members), score.low(), score.high(), score.n(), score.charts()))
                        .with("n", members.size())
                        .with("failed", failed(members)));
            }
        }
        return study.build();
    }

    @Override
    public String toString() {
        return study().toString();
    }

    private List<Group> groups() {
        var groups = new ArrayList<>(List.of(new Group("Overall", "All", marks)));
        for (Breakdown breakdown : Breakdown.of(mode)) {
            grouped(breakdown).forEach((name, members) -> groups.add(new Group(breakdown.name(), name, members)));
        }
        return groups;
    }

    private Map<String, List<Mark>> grouped(Breakdown breakdown) {
        var groups = new LinkedHashMap<String, List<Mark>>();
        breakdown.groups().forEach(group -> groups.put(group, new ArrayList<>()));
        for (Mark mark : marks) {
            groups.computeIfAbsent(breakdown.groupOf().apply(mark.traits), unlisted -> new ArrayList<>())
                    .add(mark);
        }
        return groups;
    }

    private Line line(String by, String group, List<Mark> members) {
        if (members.isEmpty()) {
            return new Line(by, group, null, null, null, 0, 0);
        }
        Estimate score = bootstrap.share(members, Mark::right).estimate();
        return new Line(
                by, group, percent(members), rounded(score.low()), rounded(score.high()), score.n(), failed(members));
    }

    private static int failed(List<Mark> marks) {
        return (int) marks.stream().filter(Mark::failed).count();
    }

    private static double percent(List<Mark> marks) {
        return rounded(100.0 * marks.stream().filter(Mark::right).count() / Math.max(1, marks.size()));
    }

    /** As Python rounds: the exact binary value, with a tie going to the even digit. */
    static double rounded(double value) {
        return new BigDecimal(value).setScale(2, RoundingMode.HALF_EVEN).doubleValue();
    }
}
