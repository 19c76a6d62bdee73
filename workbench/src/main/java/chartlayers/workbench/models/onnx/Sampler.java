package chartlayers.workbench.models.onnx;

import chartlayers.workbench.models.Decoding;
import com.google.common.hash.Hashing;
import java.util.Random;

/** Picks the tokens of one reply: the likeliest or, at a temperature, any by its probability. */
final class Sampler {
    private final double temperature;
    private final Random random;

    /** Each prompt has its own draws, so that a run's replies are independent of each other and of their order. */
    Sampler(Decoding decoding, int promptHash) {
        temperature = decoding.temperature();
        random = new Random(Hashing.murmur3_128()
                .newHasher()
                .putLong(decoding.seed())
                .putInt(promptHash)
                .hash()
                .asLong());
    }

    int pick(float[] logits) {
        int best = likeliest(logits);
        if (temperature == 0) {
            return best;
        }
        double left = random.nextDouble() * total(logits, logits[best], temperature);
        for (int token = 0; token < logits.length; token++) {
            left -= Math.exp((logits[token] - logits[best]) / temperature);
            if (left < 0) {
                return token;
            }
        }
        return best;
    }

    /** The logarithm of the sum of the exponentials. */
    static double logSum(float... logits) {
        float top = logits[likeliest(logits)];
        return top + Math.log(total(logits, top, 1));
    }

    private static double total(float[] logits, float top, double temperature) {
        double total = 0;
        for (float logit : logits) {
            total += Math.exp((logit - top) / temperature);
        }
        return total;
    }

    private static int likeliest(float[] logits) {
        int best = 0;
        for (int token = 0; token < logits.length; token++) {
            if (Float.isNaN(logits[token])) {
                throw new IllegalStateException("the model's arithmetic overflowed: try a higher precision");
            }
            best = logits[token] > logits[best] ? token : best;
        }
        return best;
    }
}
