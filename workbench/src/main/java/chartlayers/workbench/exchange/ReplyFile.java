package chartlayers.workbench.exchange;

import chartlayers.analyses.tables.UserTables;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import chartlayers.workbench.exchange.Import.Given;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;

/** Reads another harness's replies from JSON Lines, a JSON array or a table. */
final class ReplyFile {
    /** Not "answer", which is what an export calls the right one. */
    private static final List<String> REPLY = List.of("response", "reply", "prediction", "output");

    /** An object at the start, or one with a key at the start of any line. A table's cell doubles the key's quotes. */
    private static final Pattern JSON =
            Pattern.compile("(?m)\\A\\s*+\\[?\\s*+\\{|^\\h*+\\[?\\h*+\\{\\s*+\"\\w++\"\\s*+:");

    private static final Pattern CODE_FENCE = Pattern.compile("(?md)^\\h*+```\\w*+\\h*+\r?$");
    private static final ObjectReader READER = Json.MAPPER
            .readerFor(JsonNode.class)
            .withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS);

    private ReplyFile() {}

    static List<Given<String>> read(Path file, Offenders offenders) {
        String text = UserTables.text(file);
        if (!JSON.matcher(text).find()) {
            return UserTables.columns(file, text, List.of("id", String.join("|", REPLY))).stream()
                    .map(line -> new Given<>(line.cell(0), file + ", line " + line.number(), line.cell(1)))
                    .toList();
        }
        var replies = new ArrayList<Given<String>>();
        int line = 1;
        try (MappingIterator<JsonNode> objects =
                READER.readValues(CODE_FENCE.matcher(text).replaceAll(""))) {
            while (objects.hasNextValue()) {
                line = objects.getParser().currentTokenLocation().getLineNr();
                replies.add(reply(objects.nextValue(), file + ", line " + line, offenders));
            }
        } catch (StreamConstraintsException e) {
            throw new InputException(
                    file + ", line " + line + ": " + e.getOriginalMessage().replaceFirst(", from `.*`", ""), e);
        } catch (JsonProcessingException e) {
            int at = e.getLocation() == null ? line : e.getLocation().getLineNr();
            throw new InputException(
                    file + ", line " + at + ": the JSON is cut off or damaged: "
                            + e.getOriginalMessage().replaceFirst("(?s) ?\\(start marker.*", ""),
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return replies;
    }

    /** A null response is an empty reply, which counts as wrong. */
    private static Given<String> reply(JsonNode object, String place, Offenders offenders) {
        var fields = new HashMap<String, JsonNode>();
        object.properties().forEach(field -> fields.put(UserTables.key(field.getKey()), field.getValue()));
        String id =
                fields.getOrDefault("id", Json.MAPPER.missingNode()).asText().strip();
        JsonNode reply = REPLY.stream()
                .filter(fields::containsKey)
                .map(fields::get)
                .findFirst()
                .orElse(Json.MAPPER.missingNode());
        if (!reply.isValueNode()) {
            offenders.add(id, place + ": it needs a \"response\" that is text");
        }
        return new Given<>(id, place, reply.isNull() ? "" : reply.asText());
    }
}
