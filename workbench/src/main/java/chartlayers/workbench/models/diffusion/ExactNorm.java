package chartlayers.workbench.models.diffusion;

import static chartlayers.workbench.models.diffusion.Rewrite.node;
import static chartlayers.workbench.models.diffusion.Rewrite.whole;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.NodeProto;

/**
 * Takes the autoencoder's group norms row by row. ONNX Runtime adds up a whole group in one float, and over a chart's
 * plain background the rounding errors all lean one way, so that the latent drifts.
 *
 * @param rows the shape with one row of pixels on the last axis
 * @param groups the shape with one group on it
 */
record ExactNorm(Rewrite graph, String rows, String groups) {
    static NodeProto apply(Rewrite graph, NodeProto norm) {
        // A group norm is exported as this, with a scale of 1 and a shift of 0; its own follow.
        NodeProto grouping = graph.input(norm, 0, "Reshape");
        if (graph.takesText() || !norm.getOpType().equals("InstanceNormalization") || grouping.equals(Rewrite.NONE)) {
            return norm;
        }
        String width = graph.pick(graph.add(node("Shape", grouping.getInput(0))), -1L);
        String rows = graph.add(node("Concat", graph.constant(0L, -1L), width).addAttribute(whole("axis", 0)));
        var exact = new ExactNorm(graph, rows, grouping.getInput(1));
        String centred = graph.add(node("Sub", norm.getInput(0), exact.mean(norm.getInput(0))));
        String variance = exact.mean(graph.add(node("Mul", centred, centred)));
        String floor = graph.add(node("Constant").addAttribute(fraction("value_float", epsilon(norm))));
        String deviation = graph.add(node("Sqrt", graph.add(node("Add", variance, floor))));
        return node("Div", centred, deviation).addOutput(norm.getOutput(0)).build();
    }

    private String mean(String values) {
        return averaged(averaged(values, rows), groups);
    }

    private String averaged(String values, String shape) {
        return graph.add(node("GlobalAveragePool", graph.add(node("Reshape", values, shape))));
    }

    private static AttributeProto fraction(String name, float value) {
        return AttributeProto.newBuilder()
                .setName(name)
                .setType(AttributeType.FLOAT)
                .setF(value)
                .build();
    }

    /** What a norm adds to the variance. */
    private static float epsilon(NodeProto norm) {
        return norm.getAttributeList().stream()
                .filter(attribute -> attribute.getName().equals("epsilon"))
                .map(AttributeProto::getF)
                .findFirst()
                .orElse(1e-5f);
    }
}
