package chartlayers.workbench.models.served;

import chartlayers.scenes.InputException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;

/** A field of a chat request that some servers refuse, and how to do without it. The least missed comes first. */
enum Concession {
    MAX_TOKENS("max_tokens"),
    THINKING_SWITCH("chat_template_kwargs"),
    LOGPROBS("logprobs"),
    RESPONSE_FORMAT("response_format"),
    SEED("seed"),
    TEMPERATURE("temperature");

    private final String field;

    Concession(String field) {
        this.field = field;
    }

    static Concession of(String field) {
        List<String> fields = Arrays.stream(values()).map(Concession::field).toList();
        if (!fields.contains(field)) {
            throw new InputException("omit takes " + String.join(", ", fields) + ", not \"" + field + "\"");
        }
        return values()[fields.indexOf(field)];
    }

    String field() {
        return field;
    }

    boolean askedBy(Response response) {
        return response.refuses(field)
                && (this != MAX_TOKENS || response.error("code").equals("unsupported_parameter"));
    }

    /** Whether the reply may differ for it, so that the result has to say so. */
    boolean matters() {
        return this != MAX_TOKENS && this != LOGPROBS;
    }

    void applyTo(ObjectNode request) {
        switch (this) {
            case MAX_TOKENS -> request.set("max_completion_tokens", request.remove(field));
            case LOGPROBS -> request.remove(List.of(field, "top_logprobs"));
            default -> request.remove(field);
        }
    }
}
