package chartlayers.analyses.charxiv;

import chartlayers.analyses.answers.Thinking;
import chartlayers.analyses.store.Result;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The form that a judge is asked to answer in, and how its answer is read. */
public final class Verdicts {
    // An extracted answer often holds LaTeX whose backslashes the judge did not double.
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .with(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private Verdicts() {}

    /** A JSON schema with the keys that the mode's rubrics show. */
    public static String schema(Mode mode) {
        return """
                {"type": "object", "additionalProperties": false, "required": ["%1$s", "%2$s"],
                 "properties": {"%1$s": {"type": "string"}, "%2$s": {"type": "integer", "enum": [0, 1]}}}""".formatted(
                        mode == Mode.REASONING ? "extracted_answer" : "extract_answer_T1",
                        mode == Mode.REASONING ? "score" : "score_T1");
    }

    /** Takes one JSON object with an answer and a score, in any of the rubrics' spellings, outside any thinking. */
    public static VerdictRow read(String id, String reply, boolean cutOff, @Nullable String note) {
        JsonNode verdict = objectIn(Thinking.after(reply));
        List<JsonNode> answers = valuesOf(verdict, "extract(ed)?_answer(_T1)?");
        List<JsonNode> scores = valuesOf(verdict, "score(_T1)?");
        int score = scores.size() == 1 ? score(scores.get(0)) : VerdictRow.FAILED;
        if (cutOff || answers.isEmpty() || score == VerdictRow.FAILED) {
            String status = Result.failed(cutOff ? "the verdict was cut off" : "the verdict is malformed");
            return new VerdictRow(id, status, VerdictRow.FAILED, null, reply, note);
        }
        JsonNode answer = answers.get(0);
        return new VerdictRow(
                id, Result.OK, score, answer.isValueNode() ? answer.asText("") : answer.toString(), reply, note);
    }

    static int score(JsonNode value) {
        boolean binary = value.isNumber() && (value.doubleValue() == 0 || value.doubleValue() == 1);
        return binary ? value.intValue() : VerdictRow.FAILED;
    }

    private static JsonNode objectIn(String text) {
        int start = text.indexOf('{');
        int end = text.lastIndexOf('}');
        try {
            return start < 0 || end < start || text.contains("<think>")
                    ? MissingNode.getInstance()
                    : READER.readTree(text.substring(start, end + 1));
        } catch (JsonProcessingException e) {
            return MissingNode.getInstance();
        }
    }

    private static List<JsonNode> valuesOf(JsonNode object, String keys) {
        return object.propertyStream()
                .filter(entry -> entry.getKey().matches(keys))
                .map(Map.Entry::getValue)
                .distinct()
                .toList();
    }
}
