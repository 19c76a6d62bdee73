package chartlayers.workbench.models.onnx;

import chartlayers.workbench.models.onnx.export.Config;

/** What a model wants to be given for each level of red, green and blue, rounded as transformers rounds it. */
final class Normalisation {
    private final float[][] values = new float[3][256];

    Normalisation(Config settings) {
        double rescale = settings.number("rescale_factor", 1.0 / 255);
        for (int channel = 0; channel < 3; channel++) {
            float mean = (float) settings.number("image_mean/" + channel);
            float deviation = (float) settings.number("image_std/" + channel);
            for (int level = 0; level < 256; level++) {
                values[channel][level] = ((float) (level * rescale) - mean) / deviation;
            }
        }
    }

    float of(int pixel, int channel) {
        return values[channel][(pixel >> (16 - 8 * channel)) & 0xff];
    }
}
