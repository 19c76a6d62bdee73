package chartlayers.workbench.models.diffusion;

import chartlayers.workbench.models.onnx.export.Config;
import java.util.Map;
import java.util.TreeMap;

/** The Euler ancestral sampler: which noise levels it passes through, and how it gets from one to the next. */
final class NoiseLevels {
    private static final Map<String, String> SUPPORTED = new TreeMap<>(Map.of(
            "_class_name", "EulerAncestralDiscreteScheduler",
            "beta_schedule", "scaled_linear",
            "prediction_type", "epsilon",
            "timestep_spacing", "linspace",
            "num_train_timesteps", "1000",
            "trained_betas", "null",
            "rescale_betas_zero_snr", "false"));
    static final int TRAINED = 1000;

    private final float[] timesteps;
    private final double[] sigmas;

    NoiseLevels(PipelineFolder export, int steps) {
        Config config = export.config("scheduler/scheduler_config.json");
        SUPPORTED.forEach(config::expect);
        double[] trained = trainedSigmas(config.number("beta_start", 0.00085), config.number("beta_end", 0.012));
        timesteps = new float[steps];
        sigmas = new double[steps + 1];
        for (int step = 0; step < steps; step++) {
            timesteps[step] = (float) ((TRAINED - 1.0) * (steps - 1 - step) / Math.max(1, steps - 1));
            int below = Math.min((int) timesteps[step], TRAINED - 2);
            sigmas[step] = trained[below] + (timesteps[step] - below) * (trained[below + 1] - trained[below]);
        }
    }

    private static double[] trainedSigmas(double firstBeta, double lastBeta) {
        var sigmas = new double[TRAINED];
        double signal = 1;
        for (int t = 0; t < TRAINED; t++) {
            double root = Math.sqrt(firstBeta) + (Math.sqrt(lastBeta) - Math.sqrt(firstBeta)) * t / (TRAINED - 1);
            signal *= 1 - root * root;
            sigmas[t] = Math.sqrt((1 - signal) / signal);
        }
        return sigmas;
    }

    int steps() {
        return timesteps.length;
    }

    float timestep(int step) {
        return timesteps[step];
    }

    double sigma(int step) {
        return sigmas[step];
    }

    /** Takes out predicted noise to below the next level, and adds fresh noise back up to it. */
    void advance(int step, float[] latent, float[] predicted, float[] fresh) {
        double now = sigmas[step];
        double next = sigmas[step + 1];
        double down = next * next / now;
        double up = next * Math.sqrt(1 - next * next / (now * now));
        for (int i = 0; i < latent.length; i++) {
            latent[i] += (float) ((down - now) * predicted[i] + up * fresh[i]);
        }
    }
}
