package chartlayers.workbench.models.diffusion;

import static chartlayers.workbench.models.diffusion.Rewrite.fraction;
import static chartlayers.workbench.models.diffusion.Rewrite.node;

import ai.onnx.proto.OnnxMl.NodeProto;

/**
 * Gives the UNet's layer norms to ONNX Runtime's fused operator, which is several times quicker. It norms the sum of two
 * inputs, and twice a value has that value's norm once epsilon is four times as large.
 */
final class QuickNorm {
    private QuickNorm() {}

    static NodeProto apply(Rewrite graph, NodeProto norm) {
        if (!graph.takesText() || !norm.getOpType().equals("LayerNormalization")) {
            return norm;
        }
        return node("SkipLayerNormalization", norm.getInput(0))
                .addAllInput(norm.getInputList())
                .setDomain(Rewrite.RUNTIME_OPERATORS)
                .addAttribute(fraction("epsilon", 4 * Rewrite.epsilon(norm)))
                .addOutput(norm.getOutput(0))
                .build();
    }
}
