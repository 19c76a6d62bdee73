package chartlayers.workbench.models.onnx;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A reply that follows a JSON schema because the model only fills in its blanks. The schema is an object whose
 * properties are strings, or choices among values of one token, as a judge's verdict is.
 */
final class Form {
    /** A string's content, if its end has come. */
    private static final Pattern CLOSED = Pattern.compile("((?:[^\"\\\\\\n]|\\\\.)*+)\\\\?[\"\\n]");

    private final Tokenizer tokenizer;
    private final Set<Long> stops;
    private final Sampler sampler;
    private final Function<long[], float[]> read;
    private final int limit;
    private final List<Long> said = new ArrayList<>();
    private boolean cutOff;

    /** The model {@code read}s more tokens, and gives the scores of the next. */
    Form(Tokenizer tokenizer, Set<Long> stops, Sampler sampler, int limit, Function<long[], float[]> read) {
        this.tokenizer = tokenizer;
        this.stops = stops;
        this.sampler = sampler;
        this.limit = limit;
        this.read = read;
    }

    /** The JSON object, with the properties that there were tokens for. */
    String fill(JsonNode schema) {
        var reply = Json.MAPPER.createObjectNode();
        String before = "{";
        for (var property : properties(schema).properties()) {
            String opening = before + Json.line(property.getKey()) + ": ";
            JsonNode options = property.getValue().path("enum");
            if (options.isEmpty()) {
                reply.put(property.getKey(), text(say(tokenizer.encode(opening + "\""))));
                before = "\", ";
            } else {
                JsonNode chosen = choice(say(tokenizer.encode(opening)), options);
                reply.set(property.getKey(), chosen);
                before = chosen + ", ";
            }
            if (cutOff) {
                break;
            }
        }
        return reply.toString();
    }

    List<Long> said() {
        return said;
    }

    boolean cutOff() {
        return cutOff;
    }

    private JsonNode properties(JsonNode schema) {
        JsonNode properties = schema.path("properties");
        if (properties.isObject() && properties.valueStream().allMatch(this::isBlank)) {
            return properties;
        }
        throw new InputException(
                "a local model follows only a schema of an object with strings and enums of single digits");
    }

    private boolean isBlank(JsonNode property) {
        return property.path("enum").isEmpty()
                ? property.path("type").asText().equals("string")
                : property.path("enum")
                        .valueStream()
                        .allMatch(option -> tokenizer.encode(option.toString()).length == 1);
    }

    private String text(float[] first) {
        int start = said.size();
        String text = "";
        for (float[] logits = first; !cutOff; ) {
            long token = sampler.pick(logits);
            if (stops.contains(token)) {
                break;
            }
            text = tokenizer.decode(Longs.concat(Longs.toArray(said.subList(start, said.size())), new long[] {token}));
            var closed = CLOSED.matcher(text);
            if (closed.lookingAt()) {
                text = closed.group(1);
                // The last token may hold the end of the content too, which the model must still see.
                String seen = tokenizer.decode(Longs.toArray(said.subList(start, said.size())));
                if (text.length() > seen.length()) {
                    say(tokenizer.encode(text.substring(seen.length())));
                }
                break;
            }
            logits = say(token);
        }
        return text.replaceAll("\\\\([\"\\\\])", "$1");
    }

    private JsonNode choice(float[] logits, JsonNode options) {
        var scores = new float[options.size()];
        for (int i = 0; i < scores.length; i++) {
            scores[i] = logits[(int) tokenizer.encode(options.get(i).toString())[0]];
        }
        return options.get(sampler.pick(scores));
    }

    private float[] say(long... tokens) {
        said.addAll(Longs.asList(tokens));
        cutOff = said.size() >= limit;
        return read.apply(tokens);
    }
}
