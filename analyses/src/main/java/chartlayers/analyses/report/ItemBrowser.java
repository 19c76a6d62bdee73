package chartlayers.analyses.report;

import static java.util.stream.Collectors.toMap;

import chartlayers.analyses.answers.PromptText;
import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Outcome;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.store.ScoreRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The data of the page's item browser: a stated sample of every run, and the pictures that go with it.
 *
 * @param texts the parts of prompts, each held once
 */
record ItemBrowser(
        List<SampledRun> runs,
        Map<String, QuestionRow> questions,
        Map<String, EditRow> edits,
        List<String> texts,
        Pictures.Album pictures) {
    private static final int CHARTS = 21;
    private static final int MOST_EDITS = 20;
    private static final int FEWEST_EDITS = 4;

    /** Each editor adds two pictures an edit, so more editors get fewer edits, and baselines the fewest. */
    private static final int PREDICTIONS = 40;

    private static final int LONGEST_REPLY = 4000;

    /** The {@code sample} says in words which of the run's items these are. */
    record SampledRun(String label, String kind, String condition, String sample, List<?> rows) {}

    /** The prompt is the texts at {@code before} and {@code after}, on either side of the image. */
    record SampledAnswer(
            String item,
            String verdict,
            String reply,
            @Nullable Integer choice,
            int rotation,
            int before,
            int after) {}

    /** The {@code picture} is the key of the prediction and its map in the album. */
    record SampledEdit(String item, String verdict, ScoreRow scores, String picture) {}

    static ItemBrowser of(BenchmarkFolder benchmark, ReportedRuns runs) {
        Set<String> charts = ItemSample.of(runs.answers(), CHARTS, Item::chart, Item::paradigm);
        int editors = Math.max(1, ReportedRuns.contenders(runs.edits()).size());
        int editCount = Math.max(FEWEST_EDITS, Math.min(MOST_EDITS, PREDICTIONS / editors));
        Set<String> editIds = ItemSample.of(runs.edits(), editCount, Item::id, Outcome::familyOf);
        var questions =
                byId(charts.isEmpty() ? List.of() : benchmark.questions(), item -> charts.contains(item.chart()));
        var edits = byId(editIds.isEmpty() ? List.of() : benchmark.edits(), item -> editIds.contains(item.id()));

        var pictures = new Pictures(benchmark);
        questions.values().forEach(pictures::add);
        edits.values().forEach(pictures::add);
        var texts = new LinkedHashMap<String, Integer>();
        var sampled = new ArrayList<SampledRun>();
        runs.answers().forEach(run -> sampled.add(answers(run, charts, texts)));
        runs.edits().forEach(run -> sampled.add(edits(run, editIds, pictures)));
        return new ItemBrowser(sampled, questions, edits, List.copyOf(texts.keySet()), pictures.embed());
    }

    private static <I extends Item> Map<String, I> byId(List<I> items, Predicate<I> sampled) {
        return items.stream().filter(sampled).collect(toMap(Item::id, item -> item, (a, b) -> a, TreeMap::new));
    }

    private static SampledRun answers(QuestionRun run, Set<String> charts, Map<String, Integer> texts) {
        PromptText prompt = PromptText.of(run.info());
        boolean withImage = !run.info().condition().equals(RunInfo.TEXT_ONLY);
        var rows = new ArrayList<SampledAnswer>();
        for (Answered answer :
                run.where(one -> charts.contains(one.item().chart())).outcomes()) {
            QuestionRow question = answer.question();
            AnswerRow result = answer.result();
            var words = prompt.fill(
                    question.question(), PromptText.rotated(question.choices(), result.rotation()), withImage);
            rows.add(new SampledAnswer(
                    question.id(),
                    answer.verdict().toString(),
                    result.replied() ? shortened(answer.reply()) : result.status(),
                    result.choice(),
                    result.rotation(),
                    texts.computeIfAbsent(words.before(), unused -> texts.size()),
                    texts.computeIfAbsent(words.after(), unused -> texts.size())));
        }
        return sampled(run, rows, "answers: all those on a seeded sample of charts, even across the paradigms");
    }

    private static SampledRun edits(EditRun run, Set<String> ids, Pictures pictures) {
        var rows = new ArrayList<SampledEdit>();
        for (int i = 0; i < run.size(); i++) {
            ScoreRow scores = run.results().get(i);
            if (ids.contains(scores.id()) && !(run.info().baseline() && rows.size() == FEWEST_EDITS)) {
                rows.add(new SampledEdit(
                        scores.id(), scores.replied() ? "scored" : "failed", scores, pictures.add(run, i)));
            }
        }
        return sampled(run, rows, "edits: a seeded sample across the families");
    }

    private static SampledRun sampled(Run run, List<?> rows, String which) {
        String sample = String.format(
                Locale.ROOT,
                "This page holds %,d of this run's %,d %s, with at least one failed or invalid item if the run has any.",
                rows.size(),
                run.size(),
                which);
        return new SampledRun(run.label(), run.info().kind(), run.info().condition(), sample, rows);
    }

    private static String shortened(String reply) {
        return reply.length() <= LONGEST_REPLY
                ? reply
                : reply.substring(0, LONGEST_REPLY) + "\n[shortened here from " + reply.length() + " characters]";
    }
}
