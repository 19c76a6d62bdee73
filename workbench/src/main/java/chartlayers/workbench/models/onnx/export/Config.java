package chartlayers.workbench.models.onnx.export;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;

/** One of a model's JSON files, or a part of it. Keys may be paths such as {@code size/longest_edge}. */
public record Config(Path file, JsonNode json) {
    public static Config read(Path file) {
        try {
            return new Config(file, Json.MAPPER.readTree(file.toFile()));
        } catch (IOException e) {
            throw new InputException("cannot read " + file + " as JSON", e);
        }
    }

    public boolean has(String key) {
        return !at(key).isMissingNode() && !at(key).isNull();
    }

    public Config part(String key) {
        return new Config(file, required(key));
    }

    public int whole(String key) {
        return (int) number(key);
    }

    public int whole(String key, int usual) {
        return has(key) ? whole(key) : usual;
    }

    public double number(String key) {
        if (!required(key).isNumber()) {
            throw new InputException(key + " in " + file + " is not a number");
        }
        return at(key).asDouble();
    }

    /** Older files leave out whatever had the usual value. */
    public double number(String key, double usual) {
        return has(key) ? number(key) : usual;
    }

    public String text(String key, String usual) {
        return has(key) ? at(key).asText() : usual;
    }

    /** The numbers of a key that may hold none, one or a list. */
    public List<Long> wholes(String key) {
        Iterable<JsonNode> values = at(key).isNumber() ? List.of(at(key)) : at(key);
        return StreamSupport.stream(values.spliterator(), false)
                .map(JsonNode::asLong)
                .toList();
    }

    /** Refuses a variant of the architecture that would otherwise be run wrongly. */
    public void expect(String key, String value) {
        if (!text(key, value).equals(value)) {
            throw new InputException(key + " is " + at(key) + " in " + file + ", but only " + value + " can be run");
        }
    }

    /** The width of an attention head in a text model. */
    public int headSize() {
        return whole("head_dim", whole("hidden_size") / whole("num_attention_heads", 32));
    }

    public int keyValueHeads() {
        return whole("num_key_value_heads", whole("num_attention_heads", 32));
    }

    private JsonNode required(String key) {
        if (!has(key)) {
            throw new InputException(file + " has no " + key);
        }
        return at(key);
    }

    private JsonNode at(String key) {
        return json.at("/" + key);
    }
}
