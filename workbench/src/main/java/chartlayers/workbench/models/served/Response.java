package chartlayers.workbench.models.served;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.Json;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a server sent back.
 *
 * @param body its JSON, or else its text as one JSON string
 */
record Response(int status, HttpHeaders headers, JsonNode body) {
    private static final ObjectMapper MAPPER = Json.MAPPER.copy();

    static {
        // An image is one long string, which the limit on the reply bounds already.
        MAPPER.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .maxTokenCount(1_000_000)
                        .build());
    }

    static Response of(int status, HttpHeaders headers, byte[] body) {
        try {
            return new Response(status, headers, MAPPER.readTree(body));
        } catch (IOException e) {
            return new Response(status, headers, TextNode.valueOf(new String(body, UTF_8)));
        }
    }

    boolean successful() {
        return status / 100 == 2;
    }

    /** Whether the server objects to what the request says, rather than to who sent it or when. */
    boolean invalid() {
        return status == 400 || status == 413 || status == 422;
    }

    /** A field of OpenAI's error object, such as {@code param} or {@code code}, or else the empty string. */
    String error(String field) {
        return body.path("error").path(field).asText("");
    }

    /** The server's own words, wherever its make of server puts them. */
    String message() {
        JsonNode words = Stream.of("/error/message", "/message", "/detail", "/error")
                .map(body::at)
                .filter(node -> !node.isMissingNode())
                .findFirst()
                .orElse(body);
        return words.isTextual() ? words.asText() : words.toString();
    }

    /** Whether this refuses a field of the request. */
    boolean refuses(String field) {
        // OpenAI answers 403 to a request for log-probabilities that a model keeps to itself.
        return (invalid() || status == 403) && (error("param").isEmpty() ? message() : error("param")).contains(field);
    }

    /** The wait that the server asks for, in seconds or until a date. */
    Optional<Duration> retryAfter() {
        try {
            return headers.firstValue("Retry-After")
                    .map(value -> value.matches("\\d+(\\.\\d+)?")
                            ? Duration.ofMillis((long) (1000 * Double.parseDouble(value)))
                            : Duration.between(
                                    Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from)))
                    .filter(wait -> !wait.isNegative());
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
