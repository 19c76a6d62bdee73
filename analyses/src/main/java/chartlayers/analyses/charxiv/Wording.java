package chartlayers.analyses.charxiv;

import chartlayers.analyses.tables.UserTables;
import chartlayers.analyses.tables.Words;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts prompts together from the texts in CharXiv's {@code constants.py}, so that they equal its own byte for byte. */
final class Wording {
    private static final Pattern SLOT = Pattern.compile("\\{}|\\{\\{|}}");
    private static final Pattern PLACEHOLDER = Pattern.compile("<\\|(\\w+)\\|>");

    private final Field constants;

    Wording(Path file) {
        constants = new Field(file, "", PythonLiterals.parse(UserTables.text(file, 1), file.toString()));
    }

    /** The test split has no answer to take the number of decimal places from, so there that line stays empty. */
    String reasoningQuestion(int type, String query, @Nullable String answer) {
        return formatted(entry("REASONING_RESP_INST", type), query, answer == null ? "" : precision(answer));
    }

    private static String precision(String answer) {
        String[] parts = answer.split("\\.", -1);
        return "* Your final answer must be "
                + (parts.length == 1
                        ? "an exact integer."
                        : "a number with " + parts[1].codePoints().count() + " decimal places.");
    }

    String descriptiveQuestion(int template, Field subplot) {
        Field text = entry("DESCRIPTIVE_RESP_INST", template);
        // The last two templates are about the whole figure.
        return template >= 18 ? text.text() : formatted(text, "For " + location(subplot) + ", ");
    }

    private static String location(Field subplot) {
        if (!subplot.value().isArray()) {
            return subplot.text();
        }
        int row = subplot.get(0).whole(0, Integer.MAX_VALUE);
        return row == 0
                ? "the current plot"
                : "the subplot at row " + row + " and column " + subplot.get(1).whole(0, Integer.MAX_VALUE);
    }

    String bareQuestion(int template) {
        return entry("DESCRIPTIVE_GRADING_QMAP", template).text();
    }

    String judgePrompt(Task task, String answer, String response) {
        int template = task.traits().template();
        if (task.mode() == Mode.REASONING) {
            return constants.get("REASONING_GRADING_PREFIX").text()
                    + filled(
                            entry("REASONING_GRADING_INST", template),
                            Map.of("question", task.bareQuestion(), "ground_truth", answer, "response", response));
        }
        return filled(
                        constants.get("DESCRIPTIVE_GRADING_PREFIX"),
                        Map.of(
                                "NUM_TRIPLETS", "1",
                                "OVERARCHING_QUESTION", task.bareQuestion(),
                                "JSON_KEYS", "['extract_answer_T1', 'score_T1']"))
                + constants.get("DESCRIPTIVE_GRADING_ICL").get(rubric(template)).text()
                + "T1:\nResponse 1: " + response + "\nGround Truth 1: " + answer + "\n\n";
    }

    private static String rubric(int template) {
        return switch (template) {
            case 1 -> "title";
            case 2, 3, 4, 5, 6, 7 -> "ocr";
            case 11 -> "bool";
            case 13 -> "enum";
            case 16 -> "trend";
            case 18 -> "layout";
            default -> "quant";
        };
    }

    private Field entry(String dictionary, int key) {
        return constants.get(dictionary).get(Integer.toString(key));
    }

    /** Python's {@code str.format}, for slots with no name. */
    private static String formatted(Field template, String... values) {
        var waiting = new ArrayDeque<>(List.of(values));
        return SLOT.matcher(template.text()).replaceAll(slot -> {
            if (!slot.group().equals("{}")) {
                return slot.group().substring(1);
            }
            if (waiting.isEmpty()) {
                throw template.isNot("a text with at most " + values.length + " {}");
            }
            return Matcher.quoteReplacement(waiting.remove());
        });
    }

    private static String filled(Field template, Map<String, String> values) {
        return Words.filled(template.text(), PLACEHOLDER, values);
    }
}
