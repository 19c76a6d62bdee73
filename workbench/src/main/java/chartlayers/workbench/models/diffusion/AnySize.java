package chartlayers.workbench.models.diffusion;

import static chartlayers.workbench.models.diffusion.Rewrite.node;
import static chartlayers.workbench.models.diffusion.Rewrite.whole;

import ai.onnx.proto.OnnxMl.NodeProto;

/**
 * Makes the UNet enlarge to the size of the skip connection that it is about to join, as diffusers does. The export
 * always doubles, and so fails on an image whose sides are not multiples of 64.
 */
final class AnySize {
    private AnySize() {}

    static NodeProto apply(Rewrite graph, NodeProto join) {
        NodeProto convolution = graph.input(join, 0, "Conv");
        NodeProto doubling = graph.input(convolution, 0, "Resize");
        if (!join.getOpType().equals("Concat") || join.getInputCount() != 2 || doubling.getInputCount() != 3) {
            return join;
        }
        String rowsAndChannels = graph.pick(graph.add(node("Shape", doubling.getInput(0))), 0L, 1L);
        String sides = graph.pick(graph.add(node("Shape", join.getInput(1))), 2L, 3L);
        String size = graph.add(node("Concat", rowsAndChannels, sides).addAttribute(whole("axis", 0)));
        String enlarged = graph.add(doubling.toBuilder().setInput(2, "").addInput(size));
        return join.toBuilder()
                .setInput(0, graph.add(convolution.toBuilder().setInput(0, enlarged)))
                .build();
    }
}
