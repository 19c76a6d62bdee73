package chartlayers.analyses.charxiv;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One way to group scores, under the names and in the order of CharXiv's {@code stats-} files. */
record Breakdown(String name, List<String> groups, Function<Traits, String> groupOf) {
    private static final List<String> CATEGORIES =
            List.of("Information Extraction", "Enumeration", "Pattern Recognition", "Counting", "Compositionality");
    private static final List<String> ANSWER_TYPES =
            List.of("Text-in-Chart", "Text-in-General", "Number-in-Chart", "Number-in-General");
    private static final List<String> SOURCES = List.of("GPT-Sourced", "GPT-Inspired", "Completely Human");
    private static final List<String> SUBPLOTS = List.of("1 Subplot", "2-4 Subplots", "5+ Subplots");
    private static final Map<String, String> SUBJECTS = Map.of(
            "cs", "Computer Science",
            "econ", "Economics",
            "eess", "Electrical Engineering and Systems Science",
            "math", "Mathematics",
            "physics", "Physics",
            "q-bio", "Quantitative Biology",
            "q-fin", "Quantitative Finance",
            "stat", "Statistics");

    static List<Breakdown> of(Mode mode) {
        var subject = new Breakdown(
                "Subject",
                SUBJECTS.values().stream().sorted().toList(),
                task -> SUBJECTS.getOrDefault(task.subject(), task.subject()));
        var year = new Breakdown("Year", List.of("2020", "2021", "2022", "2023"), Traits::year);
        var subplots = numbered("Subplot", SUBPLOTS, task -> task.subplots() == 1 ? 1 : task.subplots() <= 4 ? 2 : 3);
        if (mode == Mode.REASONING) {
            var type = numbered("Answer Type", ANSWER_TYPES, Traits::template);
            return List.of(
                    type, numbered("Source", SOURCES, task -> requireNonNull(task.source())), subject, year, subplots);
        }
        var questions =
                IntStream.rangeClosed(1, 19).mapToObj(number -> "Q" + number).toList();
        var category = numbered("Category", CATEGORIES, task -> category(task.template()));
        return List.of(numbered("Question", questions, Traits::template), category, subplots, subject, year);
    }

    private static Breakdown numbered(String name, List<String> groups, Function<Traits, Integer> number) {
        return new Breakdown(name, groups, task -> groups.get(number.apply(task) - 1));
    }

    private static int category(int template) {
        return switch (template) {
            case 8, 9, 13, 14, 15 -> 2;
            case 11, 16, 18 -> 3;
            case 10, 12, 19 -> 4;
            case 17 -> 5;
            default -> 1;
        };
    }
}
