package chartlayers.workbench.models.diffusion;

import static chartlayers.workbench.models.diffusion.Autoencoder.SHRINK;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.images.Resampling;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Editor;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.onnx.Device;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** InstructPix2Pix, run here from an ONNX export. Its networks are loaded for the first edit. */
public final class InstructPix2Pix implements Editor {
    private static final int MOST_PIXELS = 2048 * 2048;

    private final PipelineFolder export;
    private final Device device;
    private final NoiseLevels levels;
    private final Pipeline.Guidance guidance;
    private final long seed;
    private final Map<String, String> identity;
    private @Nullable Pipeline pipeline;

    private InstructPix2Pix(PipelineFolder export, Options options) {
        options.allowOnly("InstructPix2Pix", Set.of("steps", "guidance", "image-guidance", "seed", "device"));
        long steps = options.whole("steps").orElse(100L);
        if (steps < 1 || steps > NoiseLevels.TRAINED) {
            throw new InputException("steps must be from 1 to " + NoiseLevels.TRAINED + ", not " + steps);
        }
        guidance = new Pipeline.Guidance(scale(options, "guidance", 7.5), scale(options, "image-guidance", 1.5));
        seed = options.whole("seed").orElse(20260530L);
        device = Device.of(options);
        this.export = export;
        export.graph("unet");
        levels = new NoiseLevels(export, (int) steps);
        identity = Map.of(
                "name", export.folder().toAbsolutePath().normalize().toFile().getName(),
                "weights", export.hash(),
                "steps", Long.toString(steps),
                "guidance", Double.toString(guidance.text()),
                "image-guidance", Double.toString(guidance.image()),
                "seed", Long.toString(seed));
    }

    /**
     * Opens the folder that {@code optimum-cli export onnx} makes.
     *
     * @param options {@code steps} (100), {@code guidance} (7.5), {@code image-guidance} (1.5) and {@code seed}
     *     (20260530), which default to the paper's, and {@code device}
     */
    public static InstructPix2Pix open(String folder, Options options) {
        return new InstructPix2Pix(new PipelineFolder(Path.of(folder)), options);
    }

    private static double scale(Options options, String name, double usual) {
        double scale = options.number(name).orElse(usual);
        if (!(scale >= 0 && scale <= 100)) {
            throw new InputException(name + " must be from 0 to 100, not " + scale);
        }
        return scale;
    }

    /** The result's sides are the input's, rounded down to multiples of 8. Every edit starts from the same seed. */
    @Override
    public Raster edit(Raster image, String instruction) {
        // Random's draws are specified to the bit, so they are the same on every JDK.
        var random = new Random(seed);
        return edit(image, instruction, count -> {
            var noise = new float[count];
            for (int i = 0; i < count; i++) {
                noise[i] = (float) random.nextGaussian();
            }
            return noise;
        });
    }

    /** One at a time, since each already uses every core. */
    synchronized Raster edit(Raster image, String instruction, IntFunction<float[]> noise) {
        int width = image.width() - image.width() % SHRINK;
        int height = image.height() - image.height() % SHRINK;
        if (width == 0 || height == 0 || width * height > MOST_PIXELS) {
            throw new InputException("InstructPix2Pix edits images from 8x8 to the area of 2048x2048, not a " + image);
        }
        if (pipeline == null) {
            pipeline = new Pipeline(export, device);
        }
        Raster fitted = Resampling.LANCZOS.resize(Images.opaque(image), width, height);
        return pipeline.edit(fitted, instruction, levels, guidance, noise);
    }

    @Override
    public Map<String, String> identity() {
        return identity;
    }

    @Override
    public synchronized void close() {
        if (pipeline != null) {
            pipeline.close();
            pipeline = null;
        }
    }

    @Override
    public String toString() {
        return "InstructPix2Pix in " + export.folder();
    }
}
