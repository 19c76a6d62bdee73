package chartlayers.workbench.models.onnx.export;

import static chartlayers.workbench.models.onnx.export.GraphWriter.ANY;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.List;

/** Qwen3.5's eye: one transformer over all the patches of an image, which arrive in the blocks that become tokens. */
final class Qwen35Encoder {
    private static final String MODEL = "model.visual";
    private static final double EPSILON = 1e-6;

    private Qwen35Encoder() {}

    static void write(Layers layers, Config config) {
        GraphWriter graph = layers.graph();
        Config vision = config.part("vision_config");
        vision.expect("hidden_act", "gelu_pytorch_tanh");
        long width = vision.whole("hidden_size");
        int heads = vision.whole("num_heads");
        long merge = vision.whole("spatial_merge_size");

        String pixels = graph.input("pixel_values", DataType.FLOAT, ANY, ANY);
        List<String> grid = graph.split(graph.reshape(graph.input("image_grid_thw", DataType.INT64, 1, 3), 3), 1, 1, 1);
        String rows = grid.get(1);
        String columns = grid.get(2);
        String places = places(graph, rows, columns, merge);
        String x = layers.linear(graph.op("Unsqueeze", pixels, graph.longs(0)), MODEL + ".patch_embed.proj");
        String branch = graph.op("Gather", positionTable(layers, vision, rows, columns), places);

        String column = graph.reshape(places, 1, -1, 1);
        String positions = graph.concat(2, graph.op("Div", column, columns), graph.op("Mod", column, columns));
        int pairs = (int) width / heads / 2;
        double base = vision.number("rope_parameters/rope_theta", 10_000);
        var rotation = layers.rotation(positions, 2, pairs, pair -> 2 * pair / pairs, base, pairs / 2);

        for (int index = 0; index < vision.whole("depth"); index++) {
            String block = MODEL + ".blocks." + index;
            var first = layers.addAndNorm(x, branch, block + ".norm1", EPSILON);
            List<String> parts = graph.split(layers.linear(first.normed(), block + ".attn.qkv"), width, width, width);
            String attended = layers.openAttention(
                    layers.rotate(parts.get(0), heads, rotation),
                    layers.rotate(parts.get(1), heads, rotation),
                    parts.get(2),
                    heads);
            var second = layers.addAndNorm(
                    first.sum(), layers.linear(attended, block + ".attn.proj"), block + ".norm2", EPSILON);
            x = second.sum();
            branch = layers.perceptron(second.normed(), block + ".mlp.linear_fc1", block + ".mlp.linear_fc2");
        }

        x = layers.addAndNorm(x, branch, MODEL + ".merger.norm", EPSILON).normed();
        String tokens = graph.reshape(x, -1, merge * merge * width);
        String hidden = graph.op("Gelu", layers.linear(tokens, MODEL + ".merger.linear_fc1"));
        graph.output("image_features", layers.linear(hidden, MODEL + ".merger.linear_fc2"), ANY, ANY);
    }

    /** Where each arriving patch comes in the reading order of the whole image. */
    private static String places(GraphWriter graph, String rows, String columns, long merge) {
        String count = graph.op("Squeeze", graph.op("Mul", rows, columns));
        String reading = graph.op("Range", graph.scalar(0), count, graph.scalar(1));
        String shape = graph.concat(
                0, graph.longs(-1, merge), graph.op("Div", columns, graph.longs(merge)), graph.longs(merge));
        return graph.reshape(graph.transpose(graph.op("Reshape", reading, shape), 0, 2, 1, 3), -1);
    }

    /** The learnt square of position vectors, stretched over the image, in reading order. */
    private static String positionTable(Layers layers, Config vision, String rows, String columns) {
        GraphWriter graph = layers.graph();
        long side = Math.round(Math.sqrt(vision.whole("num_position_embeddings")));
        long width = vision.whole("hidden_size");
        String learnt = graph.cast(layers.stored(MODEL + ".pos_embed.weight"), DataType.FLOAT);
        String square = graph.reshape(graph.transpose(learnt, 1, 0), 1, width, side, side);
        String stretched = graph.node("Resize", square, "", "", graph.concat(0, graph.longs(1, width), rows, columns))
                .with("mode", "linear")
                .with("coordinate_transformation_mode", "align_corners")
                .out();
        return graph.transpose(graph.reshape(stretched, width, -1), 1, 0);
    }
}
