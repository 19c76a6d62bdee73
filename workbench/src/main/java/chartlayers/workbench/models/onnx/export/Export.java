package chartlayers.workbench.models.onnx.export;

import chartlayers.workbench.progress.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Turns a PyTorch checkpoint into three ONNX graphs, with the inputs and outputs of the published exports. */
public enum Export {
    SMOL_VLM("model.text_model", SmolVlmEncoder::write),
    QWEN_35("model.language_model", Qwen35Encoder::write);

    /** Goes up whenever the graphs change, so that stale ones are not taken from the cache. */
    public static final int VERSION = 2;

    public static final String ENCODER = "vision_encoder";
    public static final String EMBEDDING = "embed_tokens";
    public static final String DECODER = "decoder_model_merged";
    public static final List<String> GRAPHS = List.of(ENCODER, EMBEDDING, DECODER);

    private final String textModel;

    @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method.
    private final BiConsumer<Layers, Config> encoder;

    Export(String textModel, BiConsumer<Layers, Config> encoder) {
        this.textModel = textModel;
        this.encoder = encoder;
    }

    public void write(Config config, List<Path> safetensors, boolean int8, Path folder) throws IOException {
        var checkpoint = new Checkpoint(safetensors);
        Arithmetic seeing = int8 ? Arithmetic.INT8_BY_ROW : Arithmetic.FP32;
        Arithmetic reading = int8 ? Arithmetic.INT8_BY_BLOCK : Arithmetic.FP32;
        Config text = config.part("text_config");
        List<Consumer<GraphWriter>> writers = List.of(
                graph -> encoder.accept(new Layers(graph, checkpoint, seeing), config),
                graph -> DecoderGraph.writeEmbedding(new Layers(graph, checkpoint, reading), textModel),
                graph -> new DecoderGraph(new Layers(graph, checkpoint, reading), text, textModel, this == QWEN_35)
                        .write());
        try (var progress = Progress.start("Exporting to ONNX", Progress.Unit.ITEMS, 0, GRAPHS.size())) {
            for (int i = 0; i < GRAPHS.size(); i++) {
                try (var graph = new GraphWriter(folder, GRAPHS.get(i))) {
                    writers.get(i).accept(graph);
                }
                progress.update(i + 1L, "");
            }
        }
    }
}
