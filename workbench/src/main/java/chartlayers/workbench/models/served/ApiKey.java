package chartlayers.workbench.models.served;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.InputException;
import chartlayers.workbench.models.Options;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.Map;

/** A server's key, which may be empty. It leaves this class only in the Authorization header. */
final class ApiKey {
    /** Shorter keys are placeholders for open servers, such as EMPTY, and may well be words of an honest reply. */
    private static final int SHORTEST_SECRET = 8;

    private final String variable;
    private final String value;

    ApiKey(Options options, Map<String, String> environment) {
        variable = options.text("key-env").orElse("OPENAI_API_KEY");
        value = environment.getOrDefault(variable, "").strip();
        if (value.isEmpty() && options.text("key-env").isPresent()) {
            // Not quoted, since people put the key itself there.
            throw new InputException(
                    "key-env must name an environment variable that holds the key; the one given is not set");
        }
        if (!value.matches("[ -~]*")) {
            throw new InputException(variable + " holds a line break or another character that no key has");
        }
    }

    void authorise(HttpRequest.Builder request) {
        if (!value.isEmpty()) {
            request.header("Authorization", "Bearer " + value);
        }
    }

    /** Where the key came from, for a user whom the server turned away. */
    String source() {
        return value.isEmpty() ? "no key was sent, as " + variable + " is not set" : "the key was that in " + variable;
    }

    String hiddenInMessage(String message) {
        return value.isEmpty()
                ? message
                : message.replace(value, "[key]").replace(URLEncoder.encode(value, UTF_8), "[key]");
    }

    String hiddenInData(String text) {
        return value.length() < SHORTEST_SECRET ? text : hiddenInMessage(text);
    }
}
