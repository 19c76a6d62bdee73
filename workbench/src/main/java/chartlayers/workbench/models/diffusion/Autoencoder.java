package chartlayers.workbench.models.diffusion;

import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.onnx.Call;
import chartlayers.workbench.models.onnx.Graph;
import java.util.Arrays;

/**
 * Between pixels and latents, which have four channels and an eighth of the width and height.
 *
 * @param scale of the latents that are denoised; an input's latent is left unscaled
 */
record Autoencoder(Graph encoder, Graph decoder, double scale) {
    static final int CHANNELS = 4;
    static final int SHRINK = 8;

    /** The most likely latent: the means, which the encoder gives before the variances. */
    float[] encode(Raster image) {
        int[] pixels = image.pixels();
        var planes = new float[3 * pixels.length];
        for (int channel = 0; channel < 3; channel++) {
            for (int i = 0; i < pixels.length; i++) {
                planes[channel * pixels.length + i] = ((pixels[i] >> (16 - 8 * channel)) & 0xff) / 127.5f - 1;
            }
        }
        try (var call = new Call(encoder)) {
            float[] both = call.floats("sample", planes, 1, 3, image.height(), image.width())
                    .result("latent_parameters");
            return Arrays.copyOf(both, both.length / 2);
        }
    }

    Raster decode(float[] latent, int width, int height) {
        var unscaled = new float[latent.length];
        for (int i = 0; i < latent.length; i++) {
            unscaled[i] = (float) (latent[i] / scale);
        }
        try (var call = new Call(decoder)) {
            float[] planes = call.floats("latent_sample", unscaled, 1, CHANNELS, height / SHRINK, width / SHRINK)
                    .result("sample");
            var pixels = new int[width * height];
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = 0xff;
                for (int channel = 0; channel < 3; channel++) {
                    int level = Math.round(127.5f * (planes[channel * pixels.length + i] + 1));
                    pixels[i] = (pixels[i] << 8) | Math.max(0, Math.min(255, level));
                }
            }
            return new Raster(width, height, pixels);
        }
    }
}
