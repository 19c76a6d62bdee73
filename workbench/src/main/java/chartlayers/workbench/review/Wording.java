package chartlayers.workbench.review;

import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.scenes.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;

/**
 * The words that some items of one chart share. Twins have equal wordings, and so do an edit and its matched control,
 * so each such group is reworded once. The answer is no part of it, and so can never reach the model.
 *
 * @param choices in alphabetical order; empty for an instruction
 */
record Wording(String chart, String text, List<String> choices) {
    static Wording of(Item item) {
        return item instanceof QuestionRow question
                ? new Wording(
                        item.chart(),
                        question.question(),
                        question.choices().stream().sorted().toList())
                : new Wording(item.chart(), ((EditRow) item).instruction(), List.of());
    }

    String id() {
        return chart + "/"
                + UUID.nameUUIDFromBytes(Json.line(List.of(text, choices)).getBytes(StandardCharsets.UTF_8));
    }

    String kind() {
        return choices.isEmpty() ? "instruction" : "question";
    }
}
