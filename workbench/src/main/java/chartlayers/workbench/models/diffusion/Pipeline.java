package chartlayers.workbench.models.diffusion;

import static chartlayers.workbench.models.diffusion.Autoencoder.CHANNELS;
import static chartlayers.workbench.models.diffusion.Autoencoder.SHRINK;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.TensorInfo;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.onnx.Call;
import chartlayers.workbench.models.onnx.Device;
import chartlayers.workbench.models.onnx.Graph;
import com.google.common.primitives.Floats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The four networks, loaded, and the denoising loop over them. One thread uses it at a time. */
final class Pipeline implements AutoCloseable {
    /** How strongly an edit follows the instruction, and the input. */
    record Guidance(double text, double image) {
        /** From the predictions with both, with the image alone, and with neither. */
        float[] applied(float[] three) {
            var guided = new float[three.length / 3];
            // As in diffusers, weak guidance is none at all.
            boolean on = text > 1 && image >= 1;
            for (int i = 0; i < guided.length; i++) {
                float both = three[i];
                float seen = three[guided.length + i];
                float neither = three[2 * guided.length + i];
                guided[i] = on ? (float) (neither + text * (both - seen) + image * (seen - neither)) : both;
            }
            return guided;
        }
    }

    private final List<Runnable> closers = new ArrayList<>();
    private final TextEncoder text;
    private final Autoencoder autoencoder;
    private final Graph unet;
    private final float[] noInstruction;
    private @Nullable Raster lastImage;
    private float[] lastLatent = {};

    Pipeline(PipelineFolder export, Device device) {
        try {
            unet = rewritten(export.graph("unet"), device);
            Graph encoder = rewritten(export.graph("vae_encoder"), device);
            require(unet.inputs().get("sample"), export.graph("unet"), "take a noisy latent and an image's");
            require(
                    encoder.outputs().get("latent_parameters"),
                    export.graph("vae_encoder"),
                    "give means and variances");
            double scale = export.config("vae_decoder/config.json").number("scaling_factor", 0.18215);
            autoencoder = new Autoencoder(encoder, rewritten(export.graph("vae_decoder"), device), scale);
            text = new TextEncoder(export, owned(Graph.open(export.graph("text_encoder"), device)));
            closers.add(text::close);
            noInstruction = text.encode("");
        } catch (RuntimeException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    private Graph rewritten(Path file, Device device) {
        try (var bytes = Files.newInputStream(file)) {
            return owned(
                    Graph.open(file, Rewrite.of(ModelProto.parseFrom(bytes)).toByteArray(), device));
        } catch (IOException e) {
            throw FileErrors.refused("read " + file, e);
        }
    }

    private Graph owned(Graph graph) {
        closers.add(graph::close);
        return graph;
    }

    private static void require(@Nullable TensorInfo tensor, Path file, String what) {
        if (tensor == null
                || tensor.type != OnnxJavaType.FLOAT
                || tensor.getShape().length != 4
                || tensor.getShape()[1] != 2 * CHANNELS) {
            throw new InputException(file + " is not InstructPix2Pix's: it must " + what + ", in 8 channels of fp32");
        }
    }

    /**
     * @param image whose sides are multiples of 8
     * @param noise gives so many draws from the standard normal distribution
     */
    Raster edit(Raster image, String instruction, NoiseLevels levels, Guidance guidance, IntFunction<float[]> noise) {
        // A chart's edits come one after another.
        if (!image.equals(lastImage)) {
            lastLatent = autoencoder.encode(image);
            lastImage = image;
        }
        int size = lastLatent.length;
        float[] latent = times(noise.apply(size), levels.sigma(0));
        float[] words = Floats.concat(text.encode(instruction), noInstruction, noInstruction);
        for (int step = 0; step < levels.steps(); step++) {
            float[] noisy = times(latent, 1 / Math.hypot(levels.sigma(step), 1));
            float[] rows = Floats.concat(noisy, lastLatent, noisy, lastLatent, noisy, new float[size]);
            try (var call = new Call(unet)) {
                float[] predicted = call.floats(
                                "sample", rows, 3, 2 * CHANNELS, image.height() / SHRINK, image.width() / SHRINK)
                        .floats("timestep", new float[] {levels.timestep(step)})
                        .floats(
                                "encoder_hidden_states",
                                words,
                                3,
                                TextEncoder.TOKENS,
                                noInstruction.length / TextEncoder.TOKENS)
                        .result("out_sample");
                levels.advance(step, latent, guidance.applied(predicted), noise.apply(size));
            }
        }
        return autoencoder.decode(latent, image.width(), image.height());
    }

    private static float[] times(float[] values, double factor) {
        var scaled = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            scaled[i] = (float) (values[i] * factor);
        }
        return scaled;
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }
}
