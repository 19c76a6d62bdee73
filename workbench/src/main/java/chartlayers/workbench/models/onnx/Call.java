package chartlayers.workbench.models.onnx;

import static java.util.Objects.requireNonNull;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.TensorInfo;
import ai.onnxruntime.platform.Fp16Conversions;
import chartlayers.scenes.InputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The inputs of one run of a graph. Exports differ, so each takes the declared type, and is left out if undeclared. */
public final class Call implements AutoCloseable {
    private final Graph graph;
    private final Map<String, OnnxTensor> inputs = new HashMap<>();
    private final List<OnnxTensor> owned = new ArrayList<>();

    public Call(Graph graph) {
        this.graph = graph;
    }

    /** No shape at all makes a scalar. */
    public Call floats(String name, float[] values, long... shape) {
        return make(name, shape, (type, bytes) -> {
            switch (type) {
                case FLOAT -> bytes.asFloatBuffer().put(values);
                case FLOAT16 ->
                    bytes.asShortBuffer().put(Fp16Conversions.convertFloatBufferToFp16Buffer(FloatBuffer.wrap(values)));
                default ->
                    throw new InputException(
                            graph + " wants " + type + " for " + name + ", where the standard exports take floats");
            }
        });
    }

    public Call longs(String name, long[] values, long... shape) {
        return make(name, shape, (type, bytes) -> {
            for (long value : values) {
                putWhole(type, bytes, value);
            }
        });
    }

    Call ones(String name, long... shape) {
        return make(name, shape, (type, bytes) -> {
            while (bytes.hasRemaining()) {
                putWhole(type, bytes, 1);
            }
        });
    }

    Call zeros(String name, long... shape) {
        return make(name, shape, (type, bytes) -> {});
    }

    /** A tensor that stays its owner's. */
    Call borrowed(String name, OnnxTensor tensor) {
        inputs.put(name, tensor);
        return this;
    }

    OrtSession.Result run() {
        for (String name : graph.inputs().keySet()) {
            if (!inputs.containsKey(name)) {
                throw new InputException(graph + " has an input, " + name + ", that the standard exports do not have");
            }
        }
        return graph.run(inputs);
    }

    /** Runs the graph, and copies out one of its outputs. */
    public float[] result(String output) {
        try (var result = run()) {
            return output(graph, result, output).getFloatBuffer().array();
        }
    }

    static OnnxTensor output(Graph graph, OrtSession.Result result, String name) {
        return (OnnxTensor) result.get(name).orElseThrow(() -> new InputException(graph + " has no output " + name));
    }

    @Override
    public void close() {
        owned.forEach(OnnxTensor::close);
    }

    private Call make(String name, long[] shape, BiConsumer<OnnxJavaType, ByteBuffer> filler) {
        if (graph.inputs().containsKey(name)) {
            TensorInfo declared = requireNonNull(graph.inputs().get(name));
            long count = Arrays.stream(shape).reduce(1, Math::multiplyExact);
            var bytes = ByteBuffer.allocateDirect(Math.toIntExact(count * declared.type.size))
                    .order(ByteOrder.nativeOrder());
            filler.accept(declared.type, bytes);
            try {
                var tensor = OnnxTensor.createTensor(NativeLibraries.runtime(), bytes.rewind(), shape, declared.type);
                owned.add(tensor);
                inputs.put(name, tensor);
            } catch (OrtException e) {
                throw new IllegalStateException(e);
            }
        }
        return this;
    }

    private static void putWhole(OnnxJavaType type, ByteBuffer bytes, long value) {
        switch (type) {
            case INT64 -> bytes.putLong(value);
            case INT32 -> bytes.putInt((int) value);
            case BOOL -> bytes.put((byte) value);
            default -> throw new InputException("a graph wants " + type + " where the standard exports take integers");
        }
    }
}
