package chartlayers.workbench.models.onnx;

import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import chartlayers.workbench.models.onnx.export.Config;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A language model's graph. Its states are never changed, so any number of questions can go on from one. */
record Decoder(Graph graph, Config config) {
    /** Tokens read at once. It bounds the memory of attention, and of graphs that give every token's logits. */
    private static final int STRIDE = 256;

    /** What is remembered after {@code length} tokens. It stays in native memory until it is closed. */
    record State(OrtSession.@Nullable Result outputs, int length) implements AutoCloseable {
        static final State START = new State(null, 0);

        @Override
        public void close() {
            if (outputs != null) {
                outputs.close();
            }
        }
    }

    /**
     * Reads one or more tokens, up to number {@code end}.
     *
     * @param embeddings of those tokens, end to end
     * @param position of the token with a given number, on each axis
     */
    State read(State past, int end, float[] embeddings, IntFunction<long[]> position) {
        int width = embeddings.length / (end - past.length());
        State state = past;
        do {
            State before = state;
            int from = before.length() - past.length();
            int count = Math.min(STRIDE, end - before.length());
            try {
                float[] stride = Arrays.copyOfRange(embeddings, from * width, (from + count) * width);
                state = step(before, count, stride, position);
            } finally {
                if (from > 0) {
                    before.close();
                }
            }
        } while (state.length() < end);
        return state;
    }

    /** The scores of the token that would come next. */
    float[] logits(State state) {
        OnnxTensor logits = Call.output(graph, requireNonNull(state.outputs()), "logits");
        float[] rows = logits.getFloatBuffer().array();
        return Arrays.copyOfRange(rows, rows.length - (int) logits.getInfo().getShape()[2], rows.length);
    }

    private State step(State past, int count, float[] embeddings, IntFunction<long[]> position) {
        int axes = position.apply(past.length()).length;
        long[] positions = new long[axes * count];
        Arrays.setAll(positions, i -> position.apply(past.length() + i % count)[i / count]);
        try (var call = new Call(graph)) {
            call.floats("inputs_embeds", embeddings, 1, count, embeddings.length / count)
                    .ones("attention_mask", 1, (long) past.length() + count)
                    .longs("position_ids", positions, axes == 1 ? new long[] {1, count} : new long[] {axes, 1, count})
                    .ones("num_logits_to_keep");
            graph.inputs().forEach((name, declared) -> {
                if (name.startsWith("past_")) {
                    remind(call, name, declared, past.outputs());
                }
            });
            return new State(call.run(), past.length() + count);
        }
    }

    /** Attention starts with no keys at all, and a recurrent layer with a state full of zeros. */
    private void remind(Call call, String name, TensorInfo declared, OrtSession.@Nullable Result outputs) {
        if (outputs != null) {
            String output = name.replace("past_key_values", "present").replace("past_", "present_");
            call.borrowed(name, Call.output(graph, outputs, output));
        } else if (name.startsWith("past_key_values")) {
            call.zeros(name, 1, config.keyValueHeads(), 0, config.headSize());
        } else {
            call.zeros(name, Arrays.stream(declared.getShape()).map(Math::abs).toArray());
        }
    }
}
