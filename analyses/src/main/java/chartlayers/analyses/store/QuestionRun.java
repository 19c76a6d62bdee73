package chartlayers.analyses.store;

import static java.util.Comparator.comparingDouble;

import chartlayers.analyses.statistics.Estimate;
import chartlayers.analyses.store.Exhibits.Exhibit;
import chartlayers.analyses.store.Exhibits.Picture;
import chartlayers.analyses.tables.RecordTables;
import chartlayers.analyses.tables.Words;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tech.tablesaw.api.Table;

/**
 * A run on questions, or a filtered part of one; {@code results.get(i)} is the result for {@code questions.get(i)}.
 * Filters chain, and every study takes their result: {@code run.family("visibility").wrong().show()}.
 */
public record QuestionRun(
        BenchmarkFolder benchmark,
        RunFolder folder,
        List<QuestionRow> questions,
        List<AnswerRow> results,
        Subset subset)
        implements Run {

    @Override
    public List<QuestionRow> items() {
        return questions;
    }

    @Override
    public List<Answered> outcomes() {
        return IntStream.range(0, size())
                .mapToObj(i -> new Answered(questions.get(i), results.get(i)))
                .toList();
    }

    /** The percentage of right answers, with its interval. */
    public Estimate accuracy() {
        return share(Answered::correct);
    }

    /** The percentage of answers that failed or name no choice. */
    public Estimate invalidRate() {
        return share(Answered::invalid);
    }

    /** The answers that pass a test, such as {@code a -> a.reply().contains("legend")}. */
    public QuestionRun where(Predicate<? super Answered> test) {
        return where("filtered", test);
    }

    public QuestionRun right() {
        return where("right only", Answered::correct);
    }

    /** The answers that are not right, invalid ones included. */
    public QuestionRun wrong() {
        return where("wrong only", answer -> !answer.correct());
    }

    /** The requests that failed, and the replies that name no choice. */
    public QuestionRun invalid() {
        return where("invalid only", Answered::invalid);
    }

    /** Only {@code attribution}, {@code binding} or {@code visibility} questions. */
    public QuestionRun family(String family) {
        return having("family", family, QuestionRow::family);
    }

    /** Only {@code named} or {@code twin} questions. */
    public QuestionRun style(String style) {
        return having("style", style, QuestionRow::style);
    }

    public QuestionRun paradigm(String paradigm) {
        return having("paradigm", paradigm, QuestionRow::paradigm);
    }

    public QuestionRun split(String split) {
        return having("split", split, QuestionRow::split);
    }

    /** Wrong answers; where the model gave probabilities, those that gave the right choice the least come first. */
    public QuestionRun worst(int count) {
        var ranked = wrong().outcomes().stream()
                .sorted(comparingDouble(QuestionRun::logprobOfRightChoice))
                .toList();
        return with("worst " + count, Exhibits.head(count, ranked));
    }

    @Override
    public Table table() {
        return Summaries.joined(
                RecordTables.of(name(), QuestionRow.class, questions),
                RecordTables.of(name(), AnswerRow.class, results));
    }

    @Override
    public Exhibits show(int count) {
        return Exhibits.first(count, outcomes(), this::exhibit);
    }

    @Override
    public String toString() {
        return label() + ": " + size() + " answers by " + Words.oneLine(info().modelName())
                + Summaries.scores(
                        "accuracy",
                        outcomes(),
                        a -> a.question().style() + " " + a.question().family())
                + Summaries.line("invalid", invalidRate());
    }

    private Estimate share(Predicate<Answered> test) {
        var answers = outcomes();
        return Outcome.bootstrap(answers).share(answers, test).estimate();
    }

    private QuestionRun having(String column, String value, Function<QuestionRow, String> valueOf) {
        Subset.requireKnown(column, value, benchmark.questions(), valueOf);
        return where(value + " only", answer -> valueOf.apply(answer.question()).equals(value));
    }

    private QuestionRun where(String filter, Predicate<? super Answered> test) {
        return with(filter, outcomes().stream().filter(test).toList());
    }

    private QuestionRun with(String filter, List<Answered> kept) {
        return new QuestionRun(
                benchmark,
                folder,
                kept.stream().map(Answered::question).toList(),
                kept.stream().map(Answered::result).toList(),
                subset.and(filter));
    }

    private static double logprobOfRightChoice(Answered answer) {
        var logprobs = answer.result().logprobs();
        if (logprobs == null) {
            return 0;
        }
        Double logprob = logprobs.get(answer.question().answer());
        return logprob == null ? Double.NEGATIVE_INFINITY : logprob;
    }

    private Exhibit exhibit(Answered answer) {
        QuestionRow question = answer.question();
        String reply = answer.result().replied()
                ? "Reply: " + answer.reply()
                : answer.result().status();
        String seen = info().condition().equals(RunInfo.IMAGE) ? "chart" : "chart (asked " + info().condition() + ")";
        return new Exhibit(
                answer.result().id() + ": " + answer.verdict(),
                List.of(new Picture(seen, benchmark.file(question.image()))),
                Exhibits.asked(question, answer.result().rotation()) + "\n" + Words.oneLine(reply));
    }
}
