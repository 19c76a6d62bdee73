package chartlayers.analyses.charxiv;

import chartlayers.analyses.tables.UserTables;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A place in one of CharXiv's files, which a message can name when it does not hold what it should. */
record Field(Path file, String place, JsonNode value) {

    // Python writes NaN where JSON has no such word.
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** A JSON object with at least one entry. */
    static Field read(Path file) {
        try {
            JsonNode root = READER.readTree(UserTables.text(file));
            if (!root.isObject() || root.isEmpty()) {
                throw new InputException(file + " is not one of CharXiv's files: it is no JSON object with entries");
            }
            return new Field(file, "", root);
        } catch (JsonProcessingException e) {
            throw new InputException(file + " is not valid JSON: " + e.getOriginalMessage(), e);
        }
    }

    List<String> keys() {
        return value.propertyStream().map(Map.Entry::getKey).toList();
    }

    Field get(String key) {
        return new Field(file, place + "/" + key, value.path(key));
    }

    Field get(int index) {
        return new Field(file, place + "/" + index, value.path(index));
    }

    boolean absent() {
        return value.isNull() || value.isMissingNode();
    }

    String text() {
        if (!value.isTextual()) {
            throw isNot("text");
        }
        return value.textValue();
    }

    int whole(int least, int most) {
        if (!value.isInt() || value.intValue() < least || value.intValue() > most) {
            throw isNot("a whole number from " + least + (most == Integer.MAX_VALUE ? " up" : " to " + most));
        }
        return value.intValue();
    }

    InputException isNot(String expected) {
        return new InputException(
                file + ": " + place.substring(1) + (absent() ? " is missing" : " is not " + expected));
    }
}
