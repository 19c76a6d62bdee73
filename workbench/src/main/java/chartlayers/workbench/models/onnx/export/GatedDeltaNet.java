package chartlayers.workbench.models.onnx.export;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** Qwen3.5's recurrent layer, whose state has one size however long the text. */
record GatedDeltaNet(Layers layers, Config config, String module, int index) {
    String of(String x, double epsilon) {
        GraphWriter graph = layers.graph();
        long heads = config.whole("linear_num_value_heads");
        long keySize = config.whole("linear_key_head_dim");
        long valueSize = config.whole("linear_value_head_dim");
        long keys = config.whole("linear_num_key_heads") * keySize;

        String mixed = convolve(layers.linear(x, module + ".in_proj_qkv"), 2 * keys + heads * valueSize);
        List<String> queryKeyValue = graph.split(mixed, keys, keys, heads * valueSize);
        String rate = graph.op("Neg", graph.op("Exp", layers.weight(module + ".A_log")));
        String step = graph.op("Add", layers.linear(x, module + ".in_proj_a"), layers.weight(module + ".dt_bias"));
        long[] state = {1, heads, keySize, valueSize};
        List<String> outputs = graph.fused(
                        "LinearAttention",
                        unitHeads(queryKeyValue.get(0)),
                        unitHeads(queryKeyValue.get(1)),
                        queryKeyValue.get(2),
                        graph.input("past_recurrent." + index, DataType.FLOAT, state),
                        graph.op("Mul", rate, graph.op("Softplus", step)),
                        graph.op("Sigmoid", layers.linear(x, module + ".in_proj_b")))
                .with("q_num_heads", heads)
                .with("kv_num_heads", heads)
                .with("update_rule", "gated_delta")
                .outs(2);
        graph.output("present_recurrent." + index, outputs.get(1), state);

        float[] scale = layers.checkpoint().get(module + ".norm.weight").values();
        String normed = layers.rmsNorm(graph.reshape(outputs.get(0), 1, 0, heads, valueSize), scale, epsilon);
        String gate = layers.silu(layers.linear(x, module + ".in_proj_z"));
        return layers.linear(graph.op("Mul", graph.reshape(normed, 1, 0, -1), gate), module + ".out_proj");
    }

    private String convolve(String x, long channels) {
        GraphWriter graph = layers.graph();
        long[] state = {1, channels, config.whole("linear_conv_kernel_dim") - 1L};
        List<String> outputs = graph.fused(
                        "CausalConvWithState",
                        graph.transpose(x, 0, 2, 1),
                        layers.weight(module + ".conv1d.weight"),
                        "",
                        graph.input("past_conv." + index, DataType.FLOAT, state))
                .with("activation", "silu")
                .outs(2);
        graph.output("present_conv." + index, outputs.get(1), state);
        return graph.transpose(outputs.get(0), 0, 2, 1);
    }

    /** Scales each key head to length 1, and repeats it for each value head that it serves. */
    private String unitHeads(String x) {
        GraphWriter graph = layers.graph();
        int size = config.whole("linear_key_head_dim");
        int keyHeads = config.whole("linear_num_key_heads");
        int valueHeads = config.whole("linear_num_value_heads");
        float[] scale = new float[size];
        Arrays.fill(scale, (float) (1 / Math.sqrt(size)));
        String unit = layers.rmsNorm(graph.reshape(x, 1, 0, keyHeads, size), scale, 1e-6 / size);
        long[] served = LongStream.range(0, valueHeads)
                .map(head -> head * keyHeads / valueHeads)
                .toArray();
        return graph.reshape(
                graph.node("Gather", unit, graph.longs(served)).with("axis", 2).out(), 1, 0, -1);
    }
}
