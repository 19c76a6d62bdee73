package chartlayers.analyses.report;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import chartlayers.analyses.report.Page.Finding;
import chartlayers.analyses.statistics.Difference;
import chartlayers.analyses.statistics.Estimate;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.studies.Studies;
import chartlayers.analyses.studies.Study;
import chartlayers.analyses.studies.StudyRow;
import chartlayers.scenes.questions.Questions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The few sentences that open the report. Each claims only what its intervals allow, and none is about a baseline. */
final class Findings {
    private final List<Finding> found = new ArrayList<>();

    private Findings() {}

    static List<Finding> of(ReportedRuns runs) {
        var findings = new Findings();
        findings.models(runs.answers());
        findings.editors(runs.edits());
        if (runs.all().stream().allMatch(run -> run.info().baseline())) {
            findings.add(
                    "No model has been run",
                    runs.all().isEmpty()
                            ? "Make a run with the run or edit command, then write this report again."
                            : "Every run here is a baseline: it shows what a score is worth, not what a model can do.",
                    runs.all().isEmpty() ? "Benchmark" : "Leaderboards");
        }
        findings.list(
                "Some runs are unfinished",
                runs.all().stream().filter(run -> !run.finished()).map(Run::label),
                "Runs");
        findings.list("Some runs could not be read", runs.leftOut().stream(), "Runs");
        return findings.found;
    }

    /** A run and its first row of the leaderboard, which is that of named questions if it has any. */
    private record Standing(QuestionRun run, StudyRow row) {
        String summary() {
            return row.estimate("macro").hasData() ? "macro" : "all";
        }

        boolean apart() {
            return !row.text("group").equals("models");
        }
    }

    private void models(List<QuestionRun> runs) {
        List<Standing> standings = ReportedRuns.contenders(runs).stream()
                .map(run -> new Standing(run, Studies.accuracy(run).rows().get(0)))
                .sorted(Comparator.comparing(Standing::apart)
                        .thenComparing(standing -> -standing.run.size())
                        .thenComparing(standing ->
                                -standing.row.estimate(standing.summary()).value()))
                .toList();
        if (standings.isEmpty()) {
            return;
        }
        Standing best = standings.get(0);
        leader(best, standings);
        families(best);
        runs.stream()
                .filter(run -> run.info().condition().equals(RunInfo.TEXT_ONLY)
                        && run.sameModel(best.run.info())
                        && (run.info().tags().isEmpty()
                                || run.info().tags().equals(best.run.info().tags()))
                        && run.questions().stream().anyMatch(new HashSet<>(best.run.questions())::contains))
                .max(Comparator.comparing(QuestionRun::size))
                .ifPresent(blind -> control(best, blind));
        twins(best.run);
        list(
                "Some models often name no choice, and are listed apart",
                standings.stream()
                        .filter(Standing::apart)
                        .map(one -> one.run.label() + ": " + brief(one.run.invalidRate()) + " invalid"),
                "Invalid answers");
    }

    private void leader(Standing best, List<Standing> standings) {
        String style = best.row.text("style");
        String evidence = "Its " + (best.summary().equals("macro") ? "macro " : "") + "accuracy on " + style
                + " questions is " + full(best.row.estimate(best.summary())) + ".";
        var rival = standings.stream()
                .skip(1)
                .filter(other -> !other.apart() && other.run.questions().equals(best.run.questions()))
                .findFirst();
        if (rival.isEmpty() || !best.summary().equals("macro")) {
            add(
                    best.run.label() + " scores "
                            + percent(best.row.estimate(best.summary()).value()),
                    evidence,
                    "Accuracy");
            return;
        }
        QuestionRun second = rival.get().run;
        lead(best.run, second, Studies.compare(second, best.run).row(style, "macro"), evidence, "Accuracy");
    }

    private void lead(Run first, Run second, StudyRow comparison, String evidence, String block) {
        Difference lead = comparison.difference("difference");
        add(
                first.label() + (lead.real() ? " leads" : " and " + second.label() + " cannot be told apart"),
                evidence + " It is " + points(lead) + " ahead of " + second.label() + ".",
                block);
    }

    private void families(Standing best) {
        List<String> ranked = Questions.FAMILIES.stream()
                .filter(family -> best.row.estimate(family).hasData())
                .sorted(comparingDouble(family -> best.row.estimate(family).value()))
                .toList();
        if (ranked.size() < 2) {
            return;
        }
        boolean clear = best.row.estimate(ranked.get(0)).high()
                < best.row.estimate(ranked.get(1)).low();
        add(
                "Its lowest score is on " + ranked.get(0) + (clear ? "" : ", though the intervals overlap"),
                "On " + best.row.text("style") + " questions it gets "
                        + ranked.stream()
                                .map(f -> brief(best.row.estimate(f)) + " on " + f)
                                .collect(joining(", "))
                        + ". Families differ in their number of choices, and so in what guessing gets.",
                "Accuracy");
    }

    private void control(Standing best, QuestionRun blind) {
        Study control = Studies.textOnlyControl(best.run, blind).only("named");
        List<StudyRow> rows = control.rows().stream()
                .filter(row -> Questions.FAMILIES.contains(row.text("family"))
                        && row.estimate("text only").hasData())
                .toList();
        if (rows.isEmpty()) {
            return;
        }
        String leaking = rows.stream()
                .filter(row -> row.estimate("text only").low() > row.number("chance"))
                .map(row -> row.text("family"))
                .collect(joining(", "))
                .replaceFirst(", (?=\\w+$)", " and ");
        Difference gain = control.row("macro").difference("difference");
        add(
                leaking.isEmpty()
                        ? "Without the image it is not clearly above chance"
                        : "It beats chance on named " + leaking + " questions without the image",
                "From words alone it gets "
                        + rows.stream()
                                .map(row -> brief(row.estimate("text only")) + " on " + row.text("family") + " (chance "
                                        + percent(row.number("chance")) + ")")
                                .collect(joining(", "))
                        + (gain.estimate().hasData() ? ". The image adds " + points(gain) + " to its macro." : "."),
                "Text-only control");
    }

    private void twins(QuestionRun run) {
        for (StudyRow row : Studies.twinSets(run).only("all").rows()) {
            Estimate right = row.estimate("set accuracy");
            if (right.hasData()) {
                add(
                        right.low() > row.number("chance")
                                ? "It solves twin sets, which need the image, above chance"
                                : "On twin sets, which need the image, it is not above chance",
                        "It gets " + full(right) + " of sets wholly right, where guessing gets "
                                + percent(row.number("chance")) + ". It gives one answer to every image of "
                                + brief(row.estimate("identical")) + " of them.",
                        "Twin sets");
            }
        }
    }

    private void editors(List<EditRun> runs) {
        List<EditRun> editors = ReportedRuns.contenders(runs).stream()
                .sorted(Comparator.comparing(run -> -run.size()))
                .toList();
        if (editors.isEmpty()) {
            return;
        }
        EditRun best = editors.get(0);
        Study board = Studies.editors(best);
        String references = board.only("reference rows").rows().stream()
                .map(row -> row.text("run") + " " + percent(row.estimate("mIoU").value()))
                .collect(joining(", "));
        String evidence = "Its mIoU is " + full(best.miou()) + "."
                + (references.isEmpty() ? "" : " For scale: " + references + ".");
        editors.stream()
                .skip(1)
                .filter(other -> other.edits().equals(best.edits()))
                .findFirst()
                .ifPresentOrElse(
                        second ->
                                lead(best, second, Studies.compare(second, best).row("all"), evidence, "Editors"),
                        () -> add(
                                best.label() + " reaches an mIoU of "
                                        + percent(best.miou().value()),
                                evidence,
                                "Editors"));

        List<StudyRow> relations = Studies.relationsKept(best).rows();
        Estimate order = relations.get(2).estimate("kept");
        Estimate binding = relations.get(3).estimate("kept");
        if (order.hasData() && binding.hasData()) {
            add(
                    best.label() + " keeps order in " + percent(order.value()) + " of edits, and binding in "
                            + percent(binding.value()),
                    "It makes the edit and leaves the right mark in front in " + full(order)
                            + " of cases, and carries it over to the partner in " + full(binding) + ".",
                    "Order and binding kept");
        }
    }

    private void list(String claim, Stream<String> cases, String block) {
        String all = cases.collect(joining("; "));
        if (!all.isEmpty()) {
            add(claim, all + ".", block);
        }
    }

    private void add(String claim, String evidence, String block) {
        found.add(new Finding(claim, evidence, Sections.anchor(block)));
    }

    private static String percent(double value) {
        return String.format(Locale.ROOT, "%.1f%%", value);
    }

    private static String brief(Estimate estimate) {
        return percent(estimate.value()) + interval(estimate);
    }

    private static String full(Estimate estimate) {
        return brief(estimate) + String.format(Locale.ROOT, " (n\u00a0=\u00a0%,d)", estimate.n());
    }

    private static String points(Difference gap) {
        return String.format(
                Locale.ROOT,
                "%.1f points%s (%s)",
                gap.estimate().value(),
                interval(gap.estimate()),
                gap.pText().replace(' ', '\u00a0'));
    }

    private static String interval(Estimate estimate) {
        return String.format(Locale.ROOT, " [%.1f,\u00a0%.1f]", estimate.low(), estimate.high());
    }
}
