package chartlayers.workbench.models.onnx.export;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import chartlayers.workbench.models.onnx.export.Checkpoint.Weight;
import java.nio.ByteBuffer;

/** How a token is multiplied by a matrix of weights, which is nearly all of a model's work. */
enum Arithmetic {
    FP32 {
        @Override
        String product(GraphWriter graph, String x, Weight weight) {
            long[] shape = {weight.rows(), weight.columns()};
            String matrix = graph.streamed(DataType.FLOAT, shape, weight.rows(), row -> bytes(weight.row(row)));
            return graph.fused("FusedMatMul", x, matrix).with("transB", 1).out();
        }
    },

    /** One scale for each row of weights and for each token: the quickest, and enough for an image encoder. */
    INT8_BY_ROW {
        // At the full range, products overflow on processors that have AVX2 but not VNNI.
        private static final int TOP = 63;

        @Override
        String product(GraphWriter graph, String x, Weight weight) {
            int rows = weight.rows();
            int block = weight.columns();
            String levels = graph.streamed(
                    DataType.INT8, new long[] {rows, block}, rows, row -> levels(weight.row(row), block, TOP, 0));
            String scales = graph.streamed(
                    DataType.FLOAT, new long[] {rows}, rows, row -> bytes(scales(weight.row(row), block, TOP)));
            // The operator takes one scale for all tokens, so they are first brought to the same size.
            String largest = graph.op("ReduceMax", graph.op("Abs", x), graph.longs(-1));
            String size = graph.op("Max", largest, graph.floats(new float[] {1e-20f}, 1));
            String product = graph.fused(
                            "DynamicQuantizeMatMul", graph.op("Div", x, size), graph.transpose(levels, 1, 0), scales)
                    .out();
            return graph.op("Mul", product, size);
        }
    },

    /** A scale for each short block of a row or token, since a language model's outliers would spoil a whole one. */
    INT8_BY_BLOCK {
        private static final int BLOCK = 64;
        private static final int TOP = 127;

        @Override
        String product(GraphWriter graph, String x, Weight weight) {
            if (weight.columns() % BLOCK != 0) {
                return FP32.product(graph, x, weight);
            }
            int rows = weight.rows();
            int blocks = weight.columns() / BLOCK;
            String levels = graph.streamed(
                    DataType.UINT8,
                    new long[] {rows, blocks, BLOCK},
                    rows,
                    row -> levels(weight.row(row), BLOCK, TOP, 128));
            String scales = graph.streamed(
                    DataType.FLOAT, new long[] {rows, blocks}, rows, row -> bytes(scales(weight.row(row), BLOCK, TOP)));
            return graph.fused("MatMulNBits", x, levels, scales)
                    .with("K", weight.columns())
                    .with("N", rows)
                    .with("bits", 8)
                    .with("block_size", BLOCK)
                    .with("accuracy_level", 4)
                    .out();
        }
    };

    abstract String product(GraphWriter graph, String x, Weight weight);

    private static float[] scales(float[] row, int block, int top) {
        float[] scales = new float[row.length / block];
        for (int i = 0; i < row.length; i++) {
            scales[i / block] = Math.max(scales[i / block], Math.abs(row[i]) / top);
        }
        return scales;
    }

    private static ByteBuffer levels(float[] row, int block, int top, int zero) {
        float[] scales = scales(row, block, top);
        byte[] levels = new byte[row.length];
        for (int i = 0; i < row.length; i++) {
            levels[i] = (byte) (zero + (row[i] == 0 ? 0 : Math.round(row[i] / scales[i / block])));
        }
        return ByteBuffer.wrap(levels);
    }

    private static ByteBuffer bytes(float[] values) {
        var bytes = ByteBuffer.allocate(4 * values.length).order(LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return bytes;
    }
}
