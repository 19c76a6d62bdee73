package chartlayers.workbench.models.diffusion;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.Json;
import chartlayers.workbench.models.onnx.Call;
import chartlayers.workbench.models.onnx.Graph;
import chartlayers.workbench.models.onnx.Tokenizer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** CLIP's reading of an instruction. */
final class TextEncoder implements AutoCloseable {
    static final int TOKENS = 77;

    private final Graph graph;
    private final Tokenizer tokenizer;
    private final long start;
    private final long end;

    /** Borrows the graph. */
    TextEncoder(PipelineFolder export, Graph graph) {
        this.graph = graph;
        JsonNode model = bytePairs(export);
        start = model.path("vocab").path("<|startoftext|>").asLong();
        end = model.path("vocab").path("<|endoftext|>").asLong();
        var description = Json.resource("workbench/clip-tokenizer.json", ObjectNode.class);
        description.withObjectProperty("model").set("vocab", model.path("vocab"));
        description.withObjectProperty("model").set("merges", model.path("merges"));
        tokenizer = Tokenizer.open(
                export.folder().resolve("tokenizer"), Json.line(description).getBytes(UTF_8));
    }

    /** Transformers 4 saves the vocabulary and the merges as two files, and transformers 5 as one. */
    private static JsonNode bytePairs(PipelineFolder export) {
        if (Files.exists(export.folder().resolve("tokenizer/tokenizer.json"))) {
            return export.config("tokenizer/tokenizer.json").part("model").json();
        }
        Path merges = export.file("tokenizer/merges.txt");
        try (var lines = Files.lines(merges, UTF_8)) {
            return Json.MAPPER.valueToTree(Map.of(
                    "vocab", export.config("tokenizer/vocab.json").json(),
                    "merges", lines.skip(1).filter(line -> !line.isBlank()).toList()));
        } catch (IOException e) {
            throw FileErrors.refused("read " + merges, e);
        }
    }

    /** A row of numbers for each of the {@link #TOKENS} positions. */
    float[] encode(String text) {
        long[] words = tokenizer.encode(text);
        if (words.length > TOKENS - 2) {
            System.err.println("The editor reads only the first " + (TOKENS - 2) + " of the " + words.length
                    + " tokens of " + Json.line(text));
        }
        var ids = new long[TOKENS];
        Arrays.fill(ids, end);
        ids[0] = start;
        System.arraycopy(words, 0, ids, 1, Math.min(words.length, TOKENS - 2));
        try (var call = new Call(graph)) {
            return call.longs("input_ids", ids, 1, TOKENS).result("last_hidden_state");
        }
    }

    @Override
    public void close() {
        tokenizer.close();
    }
}
