package chartlayers.analyses.studies;

import static java.util.stream.Collectors.toMap;

import chartlayers.analyses.answers.Thinking;
import chartlayers.analyses.statistics.Bootstrap;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Exhibits;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.store.TextRow;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A model's review of the audit sample. Its verdicts are a model's labels, and every table of them says so. */
public final class Audit {
    /** The {@code kind} of such a run. */
    public static final String KIND = "audit";

    private static final List<String> CHECKS = List.of("visible", "answer_right", "unambiguous", "no_leak");

    private record Review(QuestionRow question, JsonNode verdict) {
        boolean passes(String check) {
            return verdict.path(check).asBoolean();
        }

        List<String> faults() {
            return CHECKS.stream().filter(check -> !passes(check)).toList();
        }
    }

    private final BenchmarkFolder benchmark;
    private final RunFolder folder;
    private final List<TextRow> results;
    private final List<Review> reviews = new ArrayList<>();

    public Audit(BenchmarkFolder benchmark, RunFolder folder) {
        this.benchmark = benchmark;
        this.folder = folder;
        results = folder.results(TextRow.class);
        Map<String, TextRow> byId = results.stream().collect(toMap(TextRow::id, row -> row));
        for (QuestionRow question : benchmark.questions()) {
            Optional.ofNullable(byId.get(question.id()))
                    .flatMap(row -> verdictIn(row.whole()))
                    .ifPresent(verdict -> reviews.add(new Review(question, verdict)));
        }
    }

    public RunFolder folder() {
        return folder;
    }

    /** The model's raw replies. */
    public List<TextRow> results() {
        return results;
    }

    /** The share of each family's questions that pass each check. */
    public Study summary() {
        Bootstrap<Review> draws = Bootstrap.over(reviews, r -> r.question.chart(), r -> r.question.paradigm());
        var study = Study.titled("Audit, " + credit() + " (% that pass)");
        Stream.concat(Part.QUESTION_FAMILIES.stream(), Stream.of(Part.ALL)).forEach(family -> {
            var some = reviews.stream()
                    .filter(review ->
                            family.equals(Part.ALL) || review.question.family().equals(family))
                    .toList();
            StudyRow row = StudyRow.of(Columns.FAMILY, family).with(Printout.N, some.size());
            for (String check : CHECKS) {
                row = row.with(
                        check.replace('_', ' '),
                        draws.share(some, review -> review.passes(check)).estimate());
            }
            study.add(row);
        });
        int unread = folder.info().items() - reviews.size();
        if (unread > 0) {
            study.note(unread + " of the " + folder.info().items()
                    + " questions have no readable verdict, and are left out.");
        }
        return study.note("These are one model's labels, not people's. "
                        + "A flag may be its own failure to see, and a weak model passes everything.")
                .build();
    }

    /** The questions that failed a check, with the model's note on each. */
    public Study flagged() {
        var study = Study.titled("Flagged questions, " + credit());
        for (Review review : failures()) {
            study.add(StudyRow.of("id", review.question.id())
                    .with("failed", String.join(", ", review.faults()))
                    .with("question", review.question.question())
                    .with("note", review.verdict.path("note").asText()));
        }
        return study.build();
    }

    /** The flagged questions as pictures. */
    public Exhibits show() {
        return Exhibits.ofQuestions(
                benchmark, failures().stream().map(Review::question).toList(), AuditSample.SIZE);
    }

    @Override
    public String toString() {
        return summary().toString();
    }

    private List<Review> failures() {
        return reviews.stream().filter(review -> !review.faults().isEmpty()).toList();
    }

    private String credit() {
        return "model-labelled by " + folder.info().modelName();
    }

    /** Models wrap the object in a code fence or a sentence, and some think aloud before it. */
    private static Optional<JsonNode> verdictIn(String reply) {
        String said = Thinking.after(reply);
        int start = said.indexOf('{');
        try {
            JsonNode verdict = Json.MAPPER.readTree(start < 0 ? "{}" : said.substring(start));
            return Optional.of(verdict).filter(v -> CHECKS.stream().allMatch(check -> isFlag(v.path(check))));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    private static boolean isFlag(JsonNode value) {
        return value.isBoolean() || (value.isInt() && (value.asInt() == 0 || value.asInt() == 1));
    }
}
