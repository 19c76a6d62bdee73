package chartlayers.workbench.models.onnx.export;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import chartlayers.workbench.models.onnx.export.Checkpoint.Weight;
import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;

/** The parts that transformers are made of, each written from the weights of the PyTorch module of that name. */
record Layers(GraphWriter graph, Checkpoint checkpoint, boolean int8) {
    /** How many weights share one scale in int8. */
    private static final int BLOCK = 64;

    /** The cosines and sines by which each token's queries and keys are turned. */
    record Rotation(String cos, String sin, int width) {}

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
        Weight weight = checkpoint.get(module + ".weight");
        if (int8 && weight.columns() % BLOCK == 0) {
            return int8Product(x, weight);
        }
        long[] shape = {weight.rows(), weight.columns()};
        String matrix = graph.streamed(DataType.FLOAT, shape, weight.rows(), row -> bytes(weight.row(row)));
        return graph.fused("FusedMatMul", x, matrix).with("transB", 1).out();
    }

    /** Each block of a row has its own scale, and so has each block of the input: one outlier spoils little. */
    private String int8Product(String x, Weight weight) {
        int rows = weight.rows();
        int blocks = weight.columns() / BLOCK;
        String levels =
                graph.streamed(DataType.UINT8, new long[] {rows, blocks, BLOCK}, rows, row -> levels(weight.row(row)));
        String scales =
                graph.streamed(DataType.FLOAT, new long[] {rows, blocks}, rows, row -> bytes(scales(weight.row(row))));
        return graph.fused("MatMulNBits", x, levels, scales)
                .with("K", weight.columns())
                .with("N", rows)
                .with("bits", 8)
                .with("block_size", BLOCK)
                .with("accuracy_level", 4)
                .out();
    }

    private static float[] scales(float[] row) {
        float[] scales = new float[row.length / BLOCK];
        for (int i = 0; i < row.length; i++) {
            scales[i / BLOCK] = Math.max(scales[i / BLOCK], Math.abs(row[i]) / 127);
        }
        return scales;
    }

    private static ByteBuffer levels(float[] row) {
        float[] scales = scales(row);
        byte[] levels = new byte[row.length];
        for (int i = 0; i < row.length; i++) {
            levels[i] = (byte) (128 + (row[i] == 0 ? 0 : Math.round(row[i] / scales[i / BLOCK])));
        }
        return ByteBuffer.wrap(levels);
    }

    private static ByteBuffer bytes(float[] values) {
        var bytes = ByteBuffer.allocate(4 * values.length).order(LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return bytes;
    }

    String layerNorm(String x, String module, double epsilon) {
        return graph.node("LayerNormalization", x, weight(module + ".weight"), weight(module + ".bias"))
                .withEpsilon(epsilon)
                .out();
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
