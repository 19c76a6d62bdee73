package chartlayers.workbench.models.diffusion;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One pass over an exported graph, in which rules replace the patterns that they know. The file is left as it is. */
final class Rewrite {
    static final String RUNTIME_OPERATORS = "com.microsoft";

    /** What a failed match gives, so that a pattern can be followed to its end without a test at each node. */
    static final NodeProto NONE = NodeProto.getDefaultInstance();

    private static final String TEXT = "encoder_hidden_states";

    /** Gives the node that takes the place of one, which is that node itself where the rule does not apply. */
    @FunctionalInterface
    interface Rule {
        NodeProto apply(Rewrite graph, NodeProto node);
    }

    private static final List<Rule> RULES = List.of(FusedAttention::apply, AnySize::apply, ExactNorm::apply);

    private final Map<String, NodeProto> makers = new HashMap<>();
    private final Set<String> fromText = new HashSet<>();
    private final List<NodeProto> nodes = new ArrayList<>();

    private Rewrite() {}

    static ModelProto of(ModelProto model) {
        var graph = model.getGraph();
        var rewrite = new Rewrite();
        if (graph.getInputList().stream().anyMatch(input -> input.getName().equals(TEXT))) {
            rewrite.fromText.add(TEXT);
        }
        graph.getNodeList().forEach(rewrite::visit);
        var needed = new HashSet<String>();
        graph.getOutputList().forEach(output -> needed.add(output.getName()));
        var result = model.toBuilder().setGraph(graph.toBuilder().clearNode().addAllNode(rewrite.nodesFor(needed)));
        if (model.getOpsetImportList().stream().noneMatch(set -> set.getDomain().equals(RUNTIME_OPERATORS))) {
            result.addOpsetImport(
                    OperatorSetIdProto.newBuilder().setDomain(RUNTIME_OPERATORS).setVersion(1));
        }
        return result.build();
    }

    private void visit(NodeProto node) {
        node.getOutputList().forEach(output -> makers.put(output, node));
        if (node.getInputList().stream().anyMatch(fromText::contains)) {
            fromText.addAll(node.getOutputList());
        }
        NodeProto replacement = node;
        for (Rule rule : RULES) {
            replacement = rule.apply(this, replacement);
        }
        nodes.add(replacement);
    }

    /** The node of this type that made an input, as exported, or {@link #NONE}. */
    NodeProto input(NodeProto node, int position, String type) {
        NodeProto maker = position < node.getInputCount() ? makers.getOrDefault(node.getInput(position), NONE) : NONE;
        return maker.getOpType().equals(type) ? maker : NONE;
    }

    boolean takesText() {
        return fromText.contains(TEXT);
    }

    /** Whether the graph takes text, and this value is made before the text comes in. */
    boolean precedesText(String value) {
        return takesText() && !fromText.contains(value);
    }

    /** Adds a node, and gives the name of its output. */
    String add(NodeProto.Builder node) {
        String output = "rewritten " + nodes.size();
        nodes.add(node.clearName().clearOutput().addOutput(output).build());
        return output;
    }

    /** Some entries along a value's first axis. */
    String pick(String value, Long... which) {
        return add(node("Gather", value, constant(which)));
    }

    String constant(Long... values) {
        var tensor = TensorProto.newBuilder()
                .setDataType(TensorProto.DataType.INT64_VALUE)
                .addDims(values.length)
                .addAllInt64Data(List.of(values));
        return add(node("Constant")
                .addAttribute(AttributeProto.newBuilder()
                        .setName("value")
                        .setType(AttributeType.TENSOR)
                        .setT(tensor)));
    }

    static NodeProto.Builder node(String type, String... inputs) {
        return NodeProto.newBuilder().setOpType(type).addAllInput(List.of(inputs));
    }

    static AttributeProto whole(String name, long value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeType.INT)
                .setI(value)
                .build();
    }

    /** Without the nodes that were replaced, which the runtime would otherwise still run. */
    private List<NodeProto> nodesFor(Set<String> needed) {
        var kept = new ArrayDeque<NodeProto>();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            NodeProto node = nodes.get(i);
            if (node.getOutputList().stream().anyMatch(needed::contains)) {
                kept.addFirst(node);
                needed.addAll(node.getInputList());
            }
        }
        return List.copyOf(kept);
    }
}
