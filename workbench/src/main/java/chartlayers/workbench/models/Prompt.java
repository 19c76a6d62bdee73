package chartlayers.workbench.models;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import chartlayers.scenes.raster.Raster;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One message to a model: text, an image, then more text. Either text may be empty.
 *
 * @param choices those of a multiple-choice question, already lettered from A in the text; otherwise empty
 * @param schema a JSON schema that the reply should follow
 */
public record Prompt(
        String before,
        @Nullable Raster image,
        String after,
        List<String> choices,
        Decoding decoding,
        @Nullable String schema) {

    public Prompt {
        choices = List.copyOf(choices);
    }

    /** An open question, about an image if there is one. */
    public static Prompt of(@Nullable Raster image, String question, Decoding decoding) {
        return new Prompt("", image, question, List.of(), decoding, null);
    }

    /** All the words of the message. */
    public String text() {
        return before + after;
    }

    /** The schema as JSON, if there is one. */
    public Optional<JsonNode> parsedSchema() {
        try {
            return schema == null ? Optional.empty() : Optional.of(Json.MAPPER.readTree(schema));
        } catch (JsonProcessingException e) {
            throw new InputException("the reply's schema is not JSON: " + e.getOriginalMessage(), e);
        }
    }

    /** Whether a token is the letter of one of the choices. */
    public boolean isLetter(String token) {
        String bare = token.strip();
        return bare.length() == 1 && bare.charAt(0) >= 'A' && bare.charAt(0) < 'A' + choices.size();
    }

    /** The letter of the choice at a position, counting from 0. */
    public static String letter(int position) {
        return String.valueOf((char) ('A' + position));
    }
}
