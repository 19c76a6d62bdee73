package chartlayers.analyses.store;

import chartlayers.analyses.tables.Words;
import chartlayers.scenes.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Items laid out to be looked at. The REPL and notebooks show their pictures.
 *
 * @param total how many items there are, of which the first few are shown
 */
public record Exhibits(List<Exhibit> shown, int total) {
    static final int USUAL_COUNT = 6;

    /** One item: its pictures side by side, and the words that go with them. */
    public record Exhibit(String title, List<Picture> pictures, String text) {}

    /** An image file, in whatever format its maker chose. */
    public record Picture(String label, Path file) {}

    /** The first so many of these questions, each with the right choice marked. */
    public static Exhibits ofQuestions(BenchmarkFolder benchmark, List<QuestionRow> questions, int count) {
        return first(
                count,
                questions,
                question -> new Exhibit(
                        question.id(),
                        List.of(new Picture("chart", benchmark.file(question.image()))),
                        asked(question, 0)));
    }

    static String asked(QuestionRow question, int rotation) {
        int count = question.choices().size();
        String choices = IntStream.range(0, count)
                .mapToObj(shown -> {
                    int choice = (shown + rotation) % count;
                    return (char) ('A' + shown) + ". " + question.choices().get(choice)
                            + (choice == question.answer() ? " (right)" : "");
                })
                .collect(Collectors.joining("   "));
        return Words.oneLine(question.question()) + "\n" + Words.oneLine(choices);
    }

    static <T> Exhibits first(int count, List<T> items, Function<T, Exhibit> exhibit) {
        return new Exhibits(head(count, items).stream().map(exhibit).toList(), items.size());
    }

    static <T> List<T> head(int count, List<T> items) {
        if (count < 0) {
            throw new InputException("cannot take " + count + " items");
        }
        return items.subList(0, Math.min(count, items.size()));
    }

    @Override
    public String toString() {
        return shown.stream()
                        .map(exhibit -> Words.oneLine(exhibit.title()) + "\n"
                                + exhibit.text().indent(2))
                        .collect(Collectors.joining())
                + shown.size() + " of " + total + " shown";
    }
}
