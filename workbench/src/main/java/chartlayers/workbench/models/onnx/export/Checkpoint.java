package chartlayers.workbench.models.onnx.export;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnxruntime.platform.Fp16Conversions;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The weights in some safetensors files, mapped into memory and read a row at a time. */
final class Checkpoint {
    private static final Map<String, DataType> TYPES =
            Map.of("F32", DataType.FLOAT, "F16", DataType.FLOAT16, "BF16", DataType.BFLOAT16);
    private static final long LARGEST_HEADER = 100_000_000;

    private final Map<String, Weight> weights = new HashMap<>();
    private final List<Path> files;

    Checkpoint(List<Path> files) throws IOException {
        this.files = files;
        for (Path file : files) {
            try (var channel = FileChannel.open(file)) {
                read(file, channel);
            } catch (JsonProcessingException e) {
                throw damaged(file);
            }
        }
    }

    /** Its first dimension counts rows; the others make up a row. */
    static final class Weight {
        final String name;
        final DataType type;
        final long[] shape;
        private final ByteBuffer bytes;

        private Weight(String name, DataType type, long[] shape, ByteBuffer bytes) {
            this.name = name;
            this.type = type;
            this.shape = shape;
            this.bytes = bytes.order(LITTLE_ENDIAN);
        }

        int rows() {
            return (int) shape[0];
        }

        int columns() {
            return (int) Arrays.stream(shape).skip(1).reduce(1, Math::multiplyExact);
        }

        float[] row(int row) {
            return values(row * columns(), columns());
        }

        float[] values() {
            return values(0, rows() * columns());
        }

        ByteBuffer bytes() {
            return bytes.duplicate();
        }

        private float[] values(int from, int count) {
            float[] values = new float[count];
            for (int i = 0; i < count; i++) {
                values[i] = switch (type) {
                    case BFLOAT16 -> Fp16Conversions.bf16ToFloat(bytes.getShort(2 * (from + i)));
                    case FLOAT16 -> Fp16Conversions.fp16ToFloat(bytes.getShort(2 * (from + i)));
                    default -> bytes.getFloat(4 * (from + i));
                };
            }
            return values;
        }
    }

    boolean has(String name) {
        return weights.containsKey(name);
    }

    Weight get(String name) {
        Weight weight = weights.get(name);
        if (weight == null) {
            throw new InputException(files.get(0) + " has no weight " + name + ", which its config.json calls for");
        }
        return weight;
    }

    private void read(Path file, FileChannel channel) throws IOException {
        long length = map(file, channel, 0, 8).order(LITTLE_ENDIAN).getLong();
        if (length < 0 || length > LARGEST_HEADER) {
            throw damaged(file);
        }
        byte[] header = new byte[(int) length];
        map(file, channel, 8, length).get(header);
        for (var entry : Json.MAPPER.readTree(header).properties()) {
            String name = entry.getKey();
            JsonNode tensor = entry.getValue();
            if (name.equals("__metadata__")) {
                continue;
            }
            DataType type = TYPES.get(tensor.path("dtype").asText());
            long from = tensor.at("/data_offsets/0").asLong();
            long size = tensor.at("/data_offsets/1").asLong() - from;
            if (type == null || size > Integer.MAX_VALUE) {
                throw new InputException(
                        name + " in " + file + " cannot be exported: it must be F32, F16 or BF16, and under 2 GiB");
            }
            long[] shape = tensor.path("shape")
                    .valueStream()
                    .mapToLong(JsonNode::asLong)
                    .toArray();
            if (from < 0 || size != Arrays.stream(shape).reduce(type == DataType.FLOAT ? 4 : 2, (a, b) -> a * b)) {
                throw damaged(file);
            }
            weights.put(name, new Weight(name, type, shape, map(file, channel, 8 + length + from, size)));
        }
    }

    private static ByteBuffer map(Path file, FileChannel channel, long from, long size) throws IOException {
        if (size < 0 || from + size > channel.size()) {
            throw damaged(file);
        }
        return channel.map(FileChannel.MapMode.READ_ONLY, from, size);
    }

    private static InputException damaged(Path file) {
        return new InputException(file + " is not a whole safetensors file: it may be cut off, or a Git LFS pointer");
    }
}
