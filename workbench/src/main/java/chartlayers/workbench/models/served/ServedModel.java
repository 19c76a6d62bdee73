package chartlayers.workbench.models.served;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.Json;
import chartlayers.workbench.models.Model;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Reply;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A model behind an OpenAI-compatible {@code /v1/chat/completions}. */
public final class ServedModel implements Model {
    private static final Endpoint.Route CHAT = new Endpoint.Route("/chat/completions", "/choices/0/message", 300, 16);

    private final String name;
    private final Endpoint endpoint;
    private final Set<Concession> omitted = EnumSet.noneOf(Concession.class);
    private final Set<Concession> learnt = ConcurrentHashMap.newKeySet();

    ServedModel(String name, String baseUrl, Options options, Map<String, String> environment) {
        var settings = new HashSet<>(Endpoint.SETTINGS);
        settings.add("omit");
        options.allowOnly("a served model", settings);
        this.name = name;
        endpoint = new Endpoint(CHAT, baseUrl, options, environment);
        options.text("omit").stream()
                .flatMap(fields -> Arrays.stream(fields.strip().split("[,\\s]+")))
                .forEach(field -> omitted.add(Concession.of(field)));
    }

    /**
     * Sends nothing until the first prompt.
     *
     * @param options {@code key-env} (the variable that holds the key), {@code timeout} (seconds a try), {@code
     *     retries}, and {@code omit} (fields of the request to leave out)
     */
    public static ServedModel open(String model, String baseUrl, Options options) {
        return new ServedModel(model, baseUrl, options, System.getenv());
    }

    @Override
    public Reply reply(Prompt prompt) {
        ObjectNode request = request(prompt);
        var made = EnumSet.noneOf(Concession.class);
        for (Concession concession : Concession.values()) {
            if ((omitted.contains(concession) || learnt.contains(concession)) && request.has(concession.field())) {
                concession.applyTo(request);
                made.add(concession);
            }
        }
        while (true) {
            Response response = endpoint.post("application/json", BodyPublishers.ofString(Json.line(request), UTF_8));
            var asked = Arrays.stream(Concession.values())
                    .filter(concession -> request.has(concession.field()) && concession.askedBy(response))
                    .findFirst();
            if (asked.isEmpty()) {
                JsonNode body = endpoint.accepted(response);
                // Only now, since an error that merely quotes the request names every field in it.
                learnt.addAll(made);
                return read(body, prompt, made);
            }
            asked.get().applyTo(request);
            made.add(asked.get());
        }
    }

    private ObjectNode request(Prompt prompt) {
        var request = Json.MAPPER.createObjectNode().put("model", name);
        var message = request.putArray("messages").addObject().put("role", "user");
        if (prompt.image() == null) {
            // A model for text alone may not take a list of parts.
            message.put("content", prompt.text());
        } else {
            var parts = message.putArray("content");
            if (!prompt.before().isEmpty()) {
                parts.addObject().put("type", "text").put("text", prompt.before());
            }
            String png = Base64.getEncoder().encodeToString(prompt.image().png());
            parts.addObject()
                    .put("type", "image_url")
                    .putObject("image_url")
                    .put("url", "data:image/png;base64," + png);
            if (!prompt.after().isEmpty()) {
                parts.addObject().put("type", "text").put("text", prompt.after());
            }
        }
        var decoding = prompt.decoding();
        request.put("max_tokens", decoding.maxTokens()).put("temperature", decoding.temperature());
        request.putObject("chat_template_kwargs").put("enable_thinking", decoding.thinking());
        if (decoding.temperature() > 0) {
            request.put("seed", decoding.seed());
        }
        if (!prompt.choices().isEmpty() && !decoding.thinking()) {
            request.put("logprobs", true).put("top_logprobs", 20);
        }
        prompt.parsedSchema()
                .ifPresent(schema -> request.putObject("response_format")
                        .put("type", "json_schema")
                        .putObject("json_schema")
                        .put("name", "reply")
                        .put("strict", true)
                        .set("schema", schema));
        return request;
    }

    private Reply read(JsonNode body, Prompt prompt, Set<Concession> made) {
        JsonNode choice = body.at("/choices/0");
        JsonNode message = choice.path("message");
        String text = text(message.path("content"));
        boolean cutOff = choice.path("finish_reason").asText().equals("length");
        boolean thought = !(text(message.path("reasoning")) + text(message.path("reasoning_content"))).isBlank();
        var notes = new ArrayList<String>();
        made.stream().filter(Concession::matters).forEach(left -> notes.add("sent without " + left.field()));
        if (text.isBlank() && thought) {
            notes.add(cutOff ? "thinking used up the tokens" : "thinking gave no answer");
        }
        if (message.path("refusal").isTextual()) {
            notes.add("refused: " + message.path("refusal").asText());
        }
        return new Reply(
                endpoint.withoutKey(text),
                cutOff,
                count(body.at("/usage/prompt_tokens")),
                count(body.at("/usage/completion_tokens")),
                thought
                        ? null
                        : letterLogprobs(
                                atLetter(choice.at("/logprobs/content"), prompt).path("top_logprobs"),
                                prompt.choices().size()),
                notes.isEmpty() ? null : endpoint.withoutKey(String.join("; ", notes)));
    }

    private static String text(JsonNode content) {
        return content.isArray()
                ? content.valueStream()
                        .map(part -> part.path("text").asText(""))
                        .collect(Collectors.joining())
                : content.asText("");
    }

    private static @Nullable Integer count(JsonNode tokens) {
        return tokens.isInt() ? tokens.intValue() : null;
    }

    private static JsonNode atLetter(JsonNode tokens, Prompt prompt) {
        return tokens.valueStream()
                .filter(token -> prompt.isLetter(token.path("token").asText()))
                .findFirst()
                .orElse(tokens.path(0));
    }

    /** Tokens that differ only in the space around a letter are one answer, so their probabilities add up. */
    private static @Nullable List<@Nullable Double> letterLogprobs(JsonNode likeliest, int choices) {
        if (likeliest.isEmpty() || choices == 0) {
            return null;
        }
        var byToken = new TreeMap<String, Double>();
        for (JsonNode entry : likeliest) {
            if (entry.path("logprob").isNumber()) {
                byToken.merge(
                        entry.path("token").asText().strip(),
                        entry.path("logprob").doubleValue(),
                        (a, b) -> Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b))));
            }
        }
        var logprobs = new ArrayList<@Nullable Double>();
        for (int i = 0; i < choices; i++) {
            logprobs.add(byToken.get(Prompt.letter(i)));
        }
        return logprobs;
    }

    @Override
    public Map<String, String> identity() {
        var identity = new TreeMap<>(Map.of("name", name, "server", endpoint.base()));
        if (!omitted.isEmpty()) {
            identity.put("omit", omitted.stream().map(Concession::field).collect(Collectors.joining(",")));
        }
        return identity;
    }

    @Override
    public int jobs() {
        return 8;
    }

    @Override
    public String toString() {
        return name + " at " + endpoint.base();
    }
}
