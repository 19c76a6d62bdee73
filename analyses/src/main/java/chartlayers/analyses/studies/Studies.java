package chartlayers.analyses.studies;

import chartlayers.analyses.answers.AnswerParser;
import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Edited;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.Run;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * The studies. Each is a function of stored runs, given one by one or as a list from which it takes those of the kind
 * that it needs, and none calls a model. Every figure has its n and a 95% interval over charts.
 */
public final class Studies {
    private Studies() {}

    /** Accuracy by style and family, with its macro mean and the invalid rate. Baselines, and models over 5% invalid, are listed apart. */
    public static Study accuracy(Run... runs) {
        return accuracy(List.of(runs));
    }

    public static Study accuracy(List<? extends Run> runs) {
        return Leaderboard.of(runs);
    }

    /** How much of a score needs no image: each text-only run beside its model's run with images, their paired difference, and chance. */
    public static Study textOnlyControl(Run... runs) {
        return textOnlyControl(List.of(runs));
    }

    public static Study textOnlyControl(List<? extends Run> runs) {
        return Controls.textOnly(runs);
    }

    /** Invalid answers by run and family, and why: failed, empty, cut off or unmappable. */
    public static Study invalidRates(Run... runs) {
        return invalidRates(List.of(runs));
    }

    public static Study invalidRates(List<? extends Run> runs) {
        return Replies.invalidRates(runs);
    }

    /** The share of twin sets that are wholly right, and of those answered identically whatever the image. */
    public static Study twinSets(Run... runs) {
        return twinSets(List.of(runs));
    }

    public static Study twinSets(List<? extends Run> runs) {
        return Replies.twinSets(runs);
    }

    /** The paired difference of each later run from the first, on the items that both have. */
    public static Study compare(Run... runs) {
        return compare(List.of(runs));
    }

    public static Study compare(List<? extends Run> runs) {
        return Comparisons.againstFirst(runs);
    }

    /** Scores along a tag such as {@code size} or {@code step}, each with its paired difference from the first. Runs on different benchmarks are shown unpaired. */
    public static Study byTag(String tag, Run... runs) {
        return byTag(tag, List.of(runs));
    }

    public static Study byTag(String tag, List<? extends Run> runs) {
        return Comparisons.byTag(tag, runs);
    }

    /** Scores by any column of the items, such as {@code paradigm}, {@code element class}, {@code subtype}, {@code changed area} or {@code held out}, or by a tag. Numbers are grouped by quartile. */
    public static Study breakdown(String column, Run... runs) {
        return breakdown(column, List.of(runs));
    }

    public static Study breakdown(String column, List<? extends Run> runs) {
        return Breakdowns.by(column, runs);
    }

    /** Visibility accuracy as the least overlap rises, over the paper's range. */
    public static Study overlapSweep(Run... runs) {
        return overlapSweep(List.of(runs));
    }

    public static Study overlapSweep(List<? extends Run> runs) {
        return Sweeps.overlap(Sweeps.PIXELS, Sweeps.RATIOS, runs);
    }

    /** Visibility accuracy at each of these least overlaps, none of which may be under the benchmark's own. */
    public static Study overlapSweep(List<Integer> pixels, List<Double> ratios, Run... runs) {
        return overlapSweep(pixels, ratios, List.of(runs));
    }

    public static Study overlapSweep(List<Integer> pixels, List<Double> ratios, List<? extends Run> runs) {
        return Sweeps.overlap(pixels, ratios, runs);
    }

    /** Visibility accuracy by quartile of overlap, by the cue that shows the order, and by opacity. */
    public static Study visibilityCues(Run... runs) {
        return visibilityCues(List.of(runs));
    }

    public static Study visibilityCues(List<? extends Run> runs) {
        return Breakdowns.visibilityCues(runs);
    }

    /** The same replies read by our parser and by the paper's rule. */
    public static Study parsers(Run... runs) {
        return parsers(List.of(runs));
    }

    public static Study parsers(List<? extends Run> runs) {
        return Parsers.compare("paper", AnswerParser.PAPER, runs);
    }

    /** The same replies read by our parser and by your own. */
    public static Study parsers(String name, AnswerParser parser, Run... runs) {
        return parsers(name, parser, List.of(runs));
    }

    public static Study parsers(String name, AnswerParser parser, List<? extends Run> runs) {
        return Parsers.compare(name, parser, runs);
    }

    /** Accuracy when every rotation of the choices must be answered right. It needs a run that asked them all. */
    public static Study choiceOrder(Run... runs) {
        return choiceOrder(List.of(runs));
    }

    public static Study choiceOrder(List<? extends Run> runs) {
        return Replies.choiceOrder(runs);
    }

    /** Each run with layers left out beside its model's run on whole images. Questions that lost their subject are shown apart. */
    public static Study ablation(Run... runs) {
        return ablation(List.of(runs));
    }

    public static Study ablation(List<? extends Run> runs) {
        return Controls.ablation(runs);
    }

    /** mIoU by family, beside the reference rows. */
    public static Study editors(Run... runs) {
        return editors(List.of(runs));
    }

    public static Study editors(List<? extends Run> runs) {
        return Editing.leaderboard(runs);
    }

    /** Edit accuracy, preservation accuracy, and SSIM with its no-edit baseline. */
    public static Study pixelScores(Run... runs) {
        return pixelScores(List.of(runs));
    }

    public static Study pixelScores(List<? extends Run> runs) {
        return Editing.pixelScores(runs);
    }

    /** How often an edit is made with the order, or the binding, kept; and what happens otherwise. */
    public static Study relationsKept(Run... runs) {
        return relationsKept(List.of(runs));
    }

    public static Study relationsKept(List<? extends Run> runs) {
        return Editing.relationsKept(runs);
    }

    /** Whether edited text reads as it should, with the count of eligible edits. */
    public static Study ocrScores(Run... runs) {
        return ocrScores(List.of(runs));
    }

    public static Study ocrScores(List<? extends Run> runs) {
        return Editing.ocr(runs);
    }

    /** mIoU by family as the changed pixels that an overlap needs go from 8 to 32, with families assigned anew. */
    public static Study activePixelSweep(Run... runs) {
        return activePixelSweep(List.of(runs));
    }

    public static Study activePixelSweep(List<? extends Run> runs) {
        return Sweeps.activePixels(Sweeps.ACTIVE_PIXELS, runs);
    }

    /** mIoU by family at each of these thresholds of changed pixels. */
    public static Study activePixelSweep(List<Integer> thresholds, Run... runs) {
        return activePixelSweep(thresholds, List.of(runs));
    }

    public static Study activePixelSweep(List<Integer> thresholds, List<? extends Run> runs) {
        return Sweeps.activePixels(thresholds, runs);
    }

    /** mIoU by family within quartiles of changed area. */
    public static Study changedArea(Run... runs) {
        return changedArea(List.of(runs));
    }

    public static Study changedArea(List<? extends Run> runs) {
        return Breakdowns.changedArea(runs);
    }

    /** The paired difference between an edit and the same edit without its partner or overlapping element. */
    public static Study matchedEdits(Run... runs) {
        return matchedEdits(List.of(runs));
    }

    public static Study matchedEdits(List<? extends Run> runs) {
        return Editing.matched(runs);
    }

    /** mIoU when predictions of another size are stretched back instead of cropped. It reads every image again. */
    public static Study stretchedBack(Run... runs) {
        return stretchedBack(List.of(runs));
    }

    public static Study stretchedBack(List<? extends Run> runs) {
        return Editing.stretchedBack(runs);
    }

    /** Accuracy in groups of your own: {@code answersBy("choices", a -> a.question().choices().size(), run)}. */
    public static Study answersBy(String name, Function<Answered, ?> group, QuestionRun... runs) {
        return Breakdowns.byOwn(name, Lineup.ofQuestions(List.of(runs)), group);
    }

    /** mIoU in groups of your own: {@code editsBy("targets", e -> e.edit().targets().size(), run)}. */
    public static Study editsBy(String name, Function<Edited, ?> group, EditRun... runs) {
        return Breakdowns.byOwn(name, Lineup.ofEdits(List.of(runs)), group);
    }

    /** The mean of a number of your own, by family: {@code answerMetric("length", a -> a.reply().length(), run)}. */
    public static Study answerMetric(String name, ToDoubleFunction<Answered> metric, QuestionRun... runs) {
        return Breakdowns.own(name, Lineup.ofQuestions(List.of(runs)), metric);
    }

    /** The mean of a number of your own, by family: {@code editMetric("good", e -> e.score() > 50 ? 100 : 0, run)}. */
    public static Study editMetric(String name, ToDoubleFunction<Edited> metric, EditRun... runs) {
        return Breakdowns.own(name, Lineup.ofEdits(List.of(runs)), metric);
    }

    /** How many charts it takes to tell a difference of so many points between two runs that disagree as these do. */
    public static Study chartsNeeded(double points, Run first, Run second) {
        return Comparisons.chartsNeeded(points, first, second);
    }

    /** The benchmark's candidate items, those dropped by reason, and those kept by family and split. */
    public static Study accounting(BenchmarkFolder benchmark) {
        return Accounting.of(benchmark);
    }

    /** A hundred questions, even across the families, laid out for review. */
    public static AuditSample auditSample(BenchmarkFolder benchmark) {
        return AuditSample.of(benchmark);
    }

    /** The paper's accuracies, which it measured on other charts. */
    public static Study publishedAccuracy() {
        return Published.answers();
    }

    /** The paper's editing scores, which it measured on other charts. */
    public static Study publishedEditing() {
        return Published.edits();
    }
}
