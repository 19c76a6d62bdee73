package chartlayers.workbench.models.onnx.export;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.Interrupts;
import com.google.common.primitives.Floats;
import com.google.common.primitives.Longs;
import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Writes one ONNX file, node by node. Values go by their names; large weights stream into a file beside it. */
final class GraphWriter implements AutoCloseable {
    static final long ANY = -1;
    private static final String CONTRIB = "com.microsoft";
    private static final int ALIGNMENT = 64;

    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("chartlayers");
    private final Path file;
    private final String dataName;
    private final FileChannel data;
    private int names;

    GraphWriter(Path folder, String name) throws IOException {
        file = folder.resolve(name + ".onnx");
        dataName = name + ".onnx_data";
        data = FileChannel.open(folder.resolve(dataName), CREATE_NEW, WRITE);
    }

    String input(String name, DataType type, long... shape) {
        declare(graph.addInputBuilder(), name, type, shape);
        return name;
    }

    void output(String name, String value, long... shape) {
        node("Identity", value).giving(name);
        declare(graph.addOutputBuilder(), name, DataType.FLOAT, shape);
    }

    /** The one output of a standard operator that needs no attribute. */
    String op(String type, String... inputs) {
        return node(type, inputs).out();
    }

    Node node(String type, String... inputs) {
        return new Node(graph.addNodeBuilder().setOpType(type).addAllInput(List.of(inputs)));
    }

    /** One of ONNX Runtime's own, fused operators. An input that is left out is "". */
    Node fused(String type, String... inputs) {
        return new Node(
                graph.addNodeBuilder().setOpType(type).setDomain(CONTRIB).addAllInput(List.of(inputs)));
    }

    /** A 0 keeps the dimension in that place, and -1 takes what is left. */
    String reshape(String value, long... shape) {
        return op("Reshape", value, longs(shape));
    }

    String transpose(String value, long... order) {
        return node("Transpose", value).withList("perm", order).out();
    }

    String cast(String value, DataType type) {
        return node("Cast", value).with("to", type.getNumber()).out();
    }

    String concat(int axis, String... values) {
        return node("Concat", values).with("axis", axis).out();
    }

    /** Pieces of these widths along the last axis. */
    List<String> split(String value, long... widths) {
        return node("Split", value, longs(widths)).with("axis", -1).outs(widths.length);
    }

    String scalar(long value) {
        return constant(DataType.INT64).addInt64Data(value).getName();
    }

    String longs(long... values) {
        return constant(DataType.INT64, values.length)
                .addAllInt64Data(Longs.asList(values))
                .getName();
    }

    String floats(float[] values, long... shape) {
        return constant(DataType.FLOAT, shape)
                .addAllFloatData(Floats.asList(values))
                .getName();
    }

    /** A weight too large to hold, whose little-endian bytes come in pieces. */
    String streamed(DataType type, long[] shape, int pieces, IntFunction<ByteBuffer> piece) {
        try {
            long start = (data.position() + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
            data.position(start);
            for (int i = 0; i < pieces; i++) {
                Interrupts.check();
                for (ByteBuffer bytes = piece.apply(i); bytes.hasRemaining(); ) {
                    data.write(bytes);
                }
            }
            var tensor = constant(type, shape).setDataLocation(TensorProto.DataLocation.EXTERNAL);
            tensor.addExternalDataBuilder().setKey("location").setValue(dataName);
            tensor.addExternalDataBuilder().setKey("offset").setValue(Long.toString(start));
            tensor.addExternalDataBuilder().setKey("length").setValue(Long.toString(data.position() - start));
            return tensor.getName();
        } catch (IOException e) {
            Interrupts.check();
            throw FileErrors.cannot("write " + file + "_data", e);
        }
    }

    @Override
    public void close() throws IOException {
        data.close();
        var model = ModelProto.newBuilder().setIrVersion(11).setGraph(graph);
        model.addOpsetImportBuilder().setDomain("").setVersion(23);
        model.addOpsetImportBuilder().setDomain(CONTRIB).setVersion(1);
        Files.write(file, model.build().toByteArray());
    }

    private TensorProto.Builder constant(DataType type, long... shape) {
        return graph.addInitializerBuilder()
                .setName(freshName())
                .setDataType(type.getNumber())
                .addAllDims(Longs.asList(shape));
    }

    private String freshName() {
        return "v" + names++;
    }

    private static void declare(ValueInfoProto.Builder value, String name, DataType type, long[] shape) {
        var dimensions = value.setName(name)
                .getTypeBuilder()
                .getTensorTypeBuilder()
                .setElemType(type.getNumber())
                .getShapeBuilder();
        for (long size : shape) {
            var dimension = dimensions.addDimBuilder();
            if (size != ANY) {
                dimension.setDimValue(size);
            }
        }
    }

    /** A node that still lacks its outputs. */
    final class Node {
        private final NodeProto.Builder node;

        private Node(NodeProto.Builder node) {
            this.node = node;
        }

        Node with(String name, long value) {
            attribute(name, AttributeType.INT).setI(value);
            return this;
        }

        Node with(String name, String value) {
            attribute(name, AttributeType.STRING).setS(ByteString.copyFromUtf8(value));
            return this;
        }

        Node withList(String name, long... values) {
            attribute(name, AttributeType.INTS).addAllInts(Longs.asList(values));
            return this;
        }

        Node withEpsilon(double epsilon) {
            attribute("epsilon", AttributeType.FLOAT).setF((float) epsilon);
            return this;
        }

        String out() {
            return outs(1).get(0);
        }

        List<String> outs(int count) {
            List<String> outputs =
                    IntStream.range(0, count).mapToObj(i -> freshName()).toList();
            node.addAllOutput(outputs);
            return outputs;
        }

        /** The first and the last of so many outputs; those between are not computed. */
        List<String> outerOuts(int count) {
            String first = out();
            node.addAllOutput(Collections.nCopies(count - 2, ""));
            return List.of(first, out());
        }

        private void giving(String output) {
            node.addOutput(output);
        }

        private AttributeProto.Builder attribute(String name, AttributeType type) {
            return node.addAttributeBuilder().setName(name).setType(type);
        }
    }
}
