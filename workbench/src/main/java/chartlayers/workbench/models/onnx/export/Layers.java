package chartlayers.workbench.models.onnx.export;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import chartlayers.workbench.models.onnx.export.Checkpoint.Weight;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** The parts that transformers are made of, each written from the weights of the PyTorch module of that name. */
record Layers(GraphWriter graph, Checkpoint checkpoint, Arithmetic arithmetic) {
    /** The cosines and sines by which each token's queries and keys are turned. */
    record Rotation(String cos, String sin, int width) {}

    record Residual(String sum, String normed) {}

    /** A small weight, as it is. */
    String weight(String name) {
        Weight weight = checkpoint.get(name);
        return graph.floats(weight.values(), weight.shape);
    }

    /** A large weight in the type that it is stored in, which is exact and at most as large as fp32. */
    String stored(String name) {
        Weight weight = checkpoint.get(name);
        return graph.streamed(weight.type, weight.shape, 1, piece -> weight.bytes());
    }

    /** With its bias, if it has one. A convolution whose patches do not overlap is one too. */
    String linear(String x, String module) {
        String product = product(x, module);
        return checkpoint.has(module + ".bias") ? graph.op("Add", product, weight(module + ".bias")) : product;
    }

    /** A linear layer without its bias, for an operator that adds the bias itself. */
    String product(String x, String module) {
        return arithmetic.product(graph, x, checkpoint.get(module + ".weight"));
    }

    /** A residual sum, and its layer norm. The fused operator is several times quicker than the standard norm alone. */
    Residual addAndNorm(String x, String branch, String module, double epsilon) {
        List<String> outputs = graph.fused(
                        "SkipLayerNormalization", x, branch, weight(module + ".weight"), weight(module + ".bias"))
                .withEpsilon(epsilon)
                .outerOuts(4);
        return new Residual(outputs.get(1), outputs.get(0));
    }

    String rmsNorm(String x, float[] scale, double epsilon) {
        return graph.node("RMSNormalization", x, graph.floats(scale, scale.length))
                .withEpsilon(epsilon)
                .out();
    }

    String silu(String x) {
        return graph.op("Mul", x, graph.op("Sigmoid", x));
    }

    /** Two linear layers around the tanh form of GELU. */
    String perceptron(String x, String first, String second) {
        return linear(
                graph.fused("FastGelu", product(x, first), weight(first + ".bias"))
                        .out(),
                second);
    }

    /** Every token sees every other. */
    String openAttention(String query, String key, String value, int heads) {
        return graph.fused("MultiHeadAttention", query, key, value)
                .with("num_heads", heads)
                .out();
    }

    /**
     * @param positions [1, tokens, axes]
     * @param pairs how many pairs of a head's channels turn
     * @param axis the axis that turns a pair
     * @param period after how many pairs the frequencies, which fall from 1 towards 1 / {@code base}, start again
     */
    Rotation rotation(String positions, int axes, int pairs, IntUnaryOperator axis, double base, int period) {
        float[] frequencies = new float[axes * pairs];
        for (int pair = 0; pair < pairs; pair++) {
            frequencies[axis.applyAsInt(pair) * pairs + pair] =
                    1 / (float) Math.pow(base, (float) (pair % period) / period);
        }
        String angles =
                graph.op("MatMul", graph.cast(positions, DataType.FLOAT), graph.floats(frequencies, axes, pairs));
        return new Rotation(graph.op("Cos", angles), graph.op("Sin", angles), 2 * pairs);
    }

    String rotate(String x, int heads, Rotation rotation) {
        return graph.node("RotaryEmbedding", x, rotation.cos(), rotation.sin())
                .with("num_heads", heads)
                .with("rotary_embedding_dim", rotation.width())
                .out();
    }
}
