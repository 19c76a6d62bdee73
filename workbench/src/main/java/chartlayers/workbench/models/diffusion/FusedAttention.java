package chartlayers.workbench.models.diffusion;

import static chartlayers.workbench.models.diffusion.Rewrite.NONE;
import static chartlayers.workbench.models.diffusion.Rewrite.node;
import static chartlayers.workbench.models.diffusion.Rewrite.whole;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import ai.onnx.proto.OnnxMl.NodeProto;
import java.util.List;

/**
 * Replaces exported attention with ONNX Runtime's own operator. As exported, it holds a weight for every pair of
 * positions: 14 GB a layer for a 1024x768 chart. The operator works through them in blocks that stay in the cache.
 */
record FusedAttention(Rewrite graph) {
    private static final List<Long> HEADS_FIRST = List.of(0L, 2L, 1L, 3L);
    private static final List<Long> POSITIONS_LAST = List.of(0L, 2L, 3L, 1L);

    static NodeProto apply(Rewrite graph, NodeProto last) {
        return new FusedAttention(graph).endingIn(last);
    }

    private NodeProto endingIn(NodeProto last) {
        NodeProto weighted = graph.input(transpose(last, HEADS_FIRST), 0, "MatMul");
        NodeProto scores = graph.input(graph.input(weighted, 0, "Softmax"), 0, "MatMul");
        NodeProto query = split(unscaled(graph.input(scores, 0, "Mul")), HEADS_FIRST);
        NodeProto key = split(unscaled(graph.input(scores, 1, "Mul")), POSITIONS_LAST);
        NodeProto value = split(graph.input(weighted, 1, "Transpose"), HEADS_FIRST);
        long heads = heads(query);
        if (heads < 1 || heads(key) != heads || heads(value) != heads) {
            return last;
        }
        // The first two of guidance's three rows differ only in their text, so until it comes in, one is enough.
        boolean shared = graph.precedesText(last.getOutput(0));
        var attention =
                node("MultiHeadAttention").setDomain(Rewrite.RUNTIME_OPERATORS).addAttribute(whole("num_heads", heads));
        for (NodeProto operand : List.of(query, key, value)) {
            attention.addInput(shared ? graph.pick(operand.getInput(0), 1L, 2L) : operand.getInput(0));
        }
        String attended = graph.add(attention);
        return node("Reshape", shared ? graph.pick(attended, 0L, 0L, 1L) : attended, query.getInput(1))
                .addOutput(last.getOutput(0))
                .build();
    }

    private static NodeProto transpose(NodeProto node, List<Long> order) {
        boolean matches = node.getOpType().equals("Transpose")
                && node.getAttributeList().stream()
                        .anyMatch(attribute -> attribute.getIntsList().equals(order));
        return matches ? node : NONE;
    }

    /** What is multiplied by the root of the usual scale, which the operator applies by itself. */
    private NodeProto unscaled(NodeProto product) {
        NodeProto scale = graph.input(graph.input(graph.input(product, 1, "Sqrt"), 0, "Cast"), 0, "Div");
        return graph.input(scale, 1, "Sqrt").equals(NONE) ? NONE : graph.input(product, 0, "Transpose");
    }

    /** The Reshape that splits channels into heads. */
    private NodeProto split(NodeProto node, List<Long> order) {
        return graph.input(transpose(node, order), 0, "Reshape");
    }

    private long heads(NodeProto split) {
        return graph.input(graph.input(split, 1, "Concat"), 2, "Constant").getAttributeList().stream()
                .map(attribute -> attribute.getT().getRawData())
                .filter(raw -> raw.size() == Long.BYTES)
                .map(raw -> raw.asReadOnlyByteBuffer().order(LITTLE_ENDIAN).getLong())
                .findFirst()
                .orElse(0L);
    }
}
