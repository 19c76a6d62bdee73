package chartlayers.workbench.models.onnx.export;

import static chartlayers.workbench.models.onnx.export.GraphWriter.ANY;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.List;

/** A language model: Llama's, or Qwen3.5's, which adds gates, norms, three-axis positions and recurrent layers. */
final class DecoderGraph {
    private final Layers layers;
    private final GraphWriter graph;
    private final Config config;
    private final String model;
    private final boolean qwen;
    private final double epsilon;

    DecoderGraph(Layers layers, Config config, String model, boolean qwen) {
        this.layers = layers;
        this.graph = layers.graph();
        this.config = config;
        this.model = model;
        this.qwen = qwen;
        epsilon = config.number("rms_norm_eps", 1e-6);
    }

    static void writeEmbedding(Layers layers, String model) {
        GraphWriter graph = layers.graph();
        String ids = graph.input("input_ids", DataType.INT64, 1, ANY);
        String rows = graph.op("Gather", layers.stored(model + ".embed_tokens.weight"), ids);
        graph.output("inputs_embeds", graph.cast(rows, DataType.FLOAT), 1, ANY, ANY);
    }

    void write() {
        config.expect("hidden_act", "silu");
        String x = graph.input("inputs_embeds", DataType.FLOAT, 1, ANY, config.whole("hidden_size"));
        String mask = graph.input("attention_mask", DataType.INT64, 1, ANY);
        String length = graph.node("Shape", mask).with("start", 1).out();
        var context = new Context(
                rotation(),
                graph.cast(graph.op("Sub", length, graph.longs(1)), DataType.INT32),
                graph.cast(graph.op("Squeeze", length), DataType.INT32));
        String kept = graph.input("num_logits_to_keep", DataType.INT64);

        for (int index = 0; index < config.whole("num_hidden_layers"); index++) {
            String layer = model + ".layers." + index;
            String normed = norm(x, layer + ".input_layernorm");
            String mixed = layers.checkpoint().has(layer + ".linear_attn.A_log")
                    ? new GatedDeltaNet(layers, config, layer + ".linear_attn", index).of(normed, epsilon)
                    : attention(normed, layer + ".self_attn", index, context);
            x = graph.op("Add", x, mixed);
            x = graph.op("Add", x, feedForward(norm(x, layer + ".post_attention_layernorm"), layer + ".mlp"));
        }

        String from = graph.reshape(graph.op("Neg", kept), 1);
        String last = graph.op("Slice", x, from, graph.longs(Long.MAX_VALUE), graph.longs(1));
        String head = layers.checkpoint().has("lm_head.weight") ? "lm_head" : model + ".embed_tokens";
        graph.output("logits", layers.linear(norm(last, model + ".norm"), head), 1, ANY, ANY);
    }

    /** What all attention layers share. The length counts the cached tokens too. */
    private record Context(Layers.Rotation rotation, String lastIndex, String length) {}

    private Layers.Rotation rotation() {
        Config rope = config.has("rope_parameters") ? config.part("rope_parameters") : config;
        rope.expect("rope_type", "default");
        if (config.has("rope_scaling")) {
            config.part("rope_scaling").expect("rope_type", "default");
            config.part("rope_scaling").expect("type", "default");
        }
        double base = rope.number("rope_theta", 10_000);
        int pairs = (int) (config.headSize() * rope.number("partial_rotary_factor", qwen ? 0.25 : 1)) / 2;
        if (!qwen) {
            String positions = graph.reshape(graph.input("position_ids", DataType.INT64, 1, ANY), 1, -1, 1);
            return layers.rotation(positions, 1, pairs, pair -> 0, base, pairs);
        }
        // Time, row and column take the pairs in turn, until row and column have had their shares.
        List<Long> shares = rope.has("mrope_section") ? rope.wholes("mrope_section") : List.of(11L, 11L, 10L);
        String positions = graph.transpose(graph.input("position_ids", DataType.INT64, 3, 1, ANY), 1, 2, 0);
        return layers.rotation(
                positions, 3, pairs, pair -> pair / 3 < shares.get(pair % 3) ? pair % 3 : 0, base, pairs);
    }

    private String attention(String x, String module, int index, Context context) {
        String query = layers.linear(x, module + ".q_proj");
        String key = layers.linear(x, module + ".k_proj");
        String value = layers.linear(x, module + ".v_proj");
        if (!qwen) {
            return layers.linear(attend(query, key, value, index, context), module + ".o_proj");
        }
        int size = config.headSize();
        List<String> queryAndGate = graph.split(graph.reshape(query, 1, 0, -1, 2L * size), size, size);
        String attended = attend(
                joinHeads(norm(queryAndGate.get(0), module + ".q_norm")),
                joinHeads(norm(graph.reshape(key, 1, 0, -1, size), module + ".k_norm")),
                value,
                index,
                context);
        String gate = graph.op("Sigmoid", joinHeads(queryAndGate.get(1)));
        return layers.linear(graph.op("Mul", attended, gate), module + ".o_proj");
    }

    private String attend(String query, String key, String value, int index, Context context) {
        int heads = config.whole("num_attention_heads", 32);
        long[] cache = {1, config.keyValueHeads(), ANY, config.headSize()};
        List<String> outputs = graph.fused(
                        "GroupQueryAttention",
                        layers.rotate(query, heads, context.rotation()),
                        layers.rotate(key, config.keyValueHeads(), context.rotation()),
                        value,
                        graph.input("past_key_values." + index + ".key", DataType.FLOAT, cache),
                        graph.input("past_key_values." + index + ".value", DataType.FLOAT, cache),
                        context.lastIndex(),
                        context.length())
                .with("num_heads", heads)
                .with("kv_num_heads", config.keyValueHeads())
                .outs(3);
        graph.output("present." + index + ".key", outputs.get(1), cache);
        graph.output("present." + index + ".value", outputs.get(2), cache);
        return outputs.get(0);
    }

    private String feedForward(String x, String module) {
        String gate = layers.silu(layers.linear(x, module + ".gate_proj"));
        return layers.linear(graph.op("Mul", gate, layers.linear(x, module + ".up_proj")), module + ".down_proj");
    }

    private String joinHeads(String x) {
        return graph.reshape(x, 1, 0, -1);
    }

    private String norm(String x, String module) {
        float[] scale = layers.checkpoint().get(module + ".weight").values();
        // Qwen3.5 stores how far each scale is from 1.
        for (int i = 0; qwen && i < scale.length; i++) {
            scale[i] += 1;
        }
        return layers.rmsNorm(x, scale, epsilon);
    }
}
