package chartlayers.analyses.studies;

import static java.util.stream.Collectors.groupingBy;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Exhibits;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.scenes.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A seeded sample of a benchmark's questions, as even across the families as they allow, to check by eye. */
public record AuditSample(BenchmarkFolder benchmark, List<QuestionRow> questions) {
    public static final int SIZE = 100;

    public static AuditSample of(BenchmarkFolder benchmark) {
        var dice = new Dice(benchmark.manifest().seed()).of("audit");
        var families = benchmark.questions().stream()
                .sorted(Comparator.comparingLong(question -> dice.bits(question.id())))
                .collect(groupingBy(QuestionRow::family, TreeMap::new, Collectors.toList()))
                .values();
        int size = Math.min(SIZE, benchmark.questions().size());
        var sample = new ArrayList<QuestionRow>();
        for (int turn = 0; sample.size() < size; turn++) {
            for (List<QuestionRow> family : families) {
                if (turn < family.size() && sample.size() < size) {
                    sample.add(family.get(turn));
                }
            }
        }
        return new AuditSample(benchmark, List.copyOf(sample));
    }

    /** The first so many questions as pictures, each with its choices and the right one marked. */
    public Exhibits show(int count) {
        return Exhibits.ofQuestions(benchmark, questions, count);
    }

    /** Every question as a picture with its choices and the right one marked. */
    public Exhibits show() {
        return show(SIZE);
    }

    /** A row for each question, to save and fill in. */
    public Study sheet() {
        var sheet = Study.titled("Audit sample");
        for (QuestionRow question : questions) {
            sheet.add(StudyRow.of("id", question.id())
                    .with(Columns.FAMILY, question.family())
                    .with(Columns.STYLE, question.style())
                    .with("question", question.question())
                    .with("choices", String.join(" | ", question.choices()))
                    .with("answer", question.choices().get(question.answer()))
                    .with("image", question.image()));
        }
        return sheet.build();
    }

    @Override
    public String toString() {
        return "audit sample of " + questions.size() + " questions: show() lays them out, sheet() lists them";
    }
}
