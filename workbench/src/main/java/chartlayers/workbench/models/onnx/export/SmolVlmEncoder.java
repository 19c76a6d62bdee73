package chartlayers.workbench.models.onnx.export;

import static chartlayers.workbench.models.onnx.export.GraphWriter.ANY;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;

/** SmolVLM's eye: SigLIP on each square tile, then neighbouring patches merged into tokens. */
final class SmolVlmEncoder {
    private static final String MODEL = "model.vision_model";

    private SmolVlmEncoder() {}

    static void write(Layers layers, Config config) {
        GraphWriter graph = layers.graph();
        Config vision = config.part("vision_config");
        vision.expect("hidden_act", "gelu_pytorch_tanh");
        double epsilon = vision.number("layer_norm_eps", 1e-6);
        long tile = vision.whole("image_size");
        long patch = vision.whole("patch_size");
        long side = tile / patch;
        long merge = config.whole("scale_factor", 2);

        String pixels = graph.input("pixel_values", DataType.FLOAT, 1, ANY, 3, tile, tile);
        // A single image is never padded, so the mask says nothing.
        graph.input("pixel_attention_mask", DataType.BOOL, 1, ANY, tile, tile);
        String whole = graph.op(
                "Slice", pixels, graph.longs(0, 0), graph.longs(side * patch, side * patch), graph.longs(3, 4));
        String patches = graph.transpose(graph.reshape(whole, -1, 3, side, patch, side, patch), 0, 2, 4, 1, 3, 5);
        String x = layers.linear(graph.reshape(patches, 0, side * side, -1), MODEL + ".embeddings.patch_embedding");
        String branch = graph.cast(layers.stored(MODEL + ".embeddings.position_embedding.weight"), DataType.FLOAT);

        for (int index = 0; index < vision.whole("num_hidden_layers", 12); index++) {
            String layer = MODEL + ".encoder.layers." + index;
            var first = layers.addAndNorm(x, branch, layer + ".layer_norm1", epsilon);
            String attended = layers.openAttention(
                    layers.linear(first.normed(), layer + ".self_attn.q_proj"),
                    layers.linear(first.normed(), layer + ".self_attn.k_proj"),
                    layers.linear(first.normed(), layer + ".self_attn.v_proj"),
                    vision.whole("num_attention_heads", 16));
            var second = layers.addAndNorm(
                    first.sum(),
                    layers.linear(attended, layer + ".self_attn.out_proj"),
                    layer + ".layer_norm2",
                    epsilon);
            x = second.sum();
            branch = layers.perceptron(second.normed(), layer + ".mlp.fc1", layer + ".mlp.fc2");
        }

        x = layers.addAndNorm(x, branch, MODEL + ".post_layernorm", epsilon).normed();
        long across = side / merge;
        String blocks = graph.transpose(graph.reshape(x, 0, across, merge, across, -1), 0, 1, 3, 2, 4);
        String tokens = graph.reshape(blocks, 0, across * across, -1);
        graph.output(
                "image_features", layers.linear(tokens, "model.connector.modality_projection.proj"), ANY, ANY, ANY);
    }
}
