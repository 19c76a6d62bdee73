package chartlayers.workbench.models.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.charxiv.Mode;
import chartlayers.analyses.charxiv.Verdicts;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Prompt;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Longs;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FormTest {
    private static final JsonNode SCHEMA = parsed(Verdicts.schema(Mode.REASONING));
    private static final String OPENING = "{\"extracted_answer\": \"";
    private static final int STOP = 0;

    private final Tokenizer tokenizer = characters();
    private final StringBuilder read = new StringBuilder();

    private static JsonNode parsed(String schema) {
        return new Prompt("", null, "", List.of(), Decoding.DEFAULT, schema)
                .parsedSchema()
                .orElseThrow();
    }

    /** Each ASCII character is the token of its own number. */
    private static Tokenizer characters() {
        var vocabulary = new HashMap<String, Integer>();
        for (int c = 0; c < 128; c++) {
            vocabulary.put(Character.toString(c), c);
        }
        var model = Map.of("type", "BPE", "vocab", vocabulary, "merges", new int[0]);
        return Tokenizer.open(
                Path.of("characters"),
                Json.line(Map.of("model", model, "decoder", Map.of("type", "Fuse")))
                        .getBytes(UTF_8));
    }

    /** For a model that would write this after the opening, then stop, and that likes 1 better than 0. */
    private Form form(String wish, int limit) {
        return new Form(tokenizer, Set.of((long) STOP), new Sampler(Decoding.DEFAULT, 0), limit, more -> {
            read.append(tokenizer.decode(more));
            int next = read.length() - OPENING.length();
            var logits = new float[128];
            logits['1'] = 1;
            logits[next < wish.length() ? wish.charAt(next) : STOP] = 2;
            return logits;
        });
    }

    @AfterEach
    void close() {
        tokenizer.close();
    }

    @Test
    void theModelFillsOnlyTheBlanks() {
        var form = form("a \\\"b\\\" \\pi\" and so on, and so on, and so on", 100);
        assertThat(form.fill(SCHEMA)).isEqualTo("{\"extracted_answer\":\"a \\\"b\\\" \\\\pi\",\"score\":1}");
        assertThat(read).hasToString(OPENING + "a \\\"b\\\" \\pi\", \"score\": ");
        assertThat(tokenizer.decode(Longs.toArray(form.said()))).isEqualTo(read.toString());
        assertThat(form.cutOff()).isFalse();
    }

    @Test
    void aStopEndsAString() {
        assertThat(form("ab", 100).fill(SCHEMA)).isEqualTo("{\"extracted_answer\":\"ab\",\"score\":1}");
    }

    @Test
    void anEndlessStringIsCutOffWithNoScore() {
        var form = form("a".repeat(100), 30);
        assertThat(form.fill(SCHEMA)).doesNotContain("score");
        assertThat(form.cutOff()).isTrue();
    }

    @Test
    void refusesASchemaThatItCannotEnforce() {
        assertThatThrownBy(() -> form("", 100).fill(parsed("{\"type\": \"array\"}")))
                .isInstanceOf(InputException.class);
    }
}
