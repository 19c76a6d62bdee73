package chartlayers.workbench.models;

import chartlayers.scenes.InputException;
import java.io.Serializable;
import java.util.Map;

/** How a reply is produced. A temperature of 0 is greedy. */
public record Decoding(int maxTokens, double temperature, long seed, boolean thinking) implements Serializable {
    /** The protocol's settings. */
    public static final Decoding DEFAULT = new Decoding(32, 0, 0, false);

    public Decoding {
        if (maxTokens < 1) {
            throw new InputException("a reply needs at least 1 token, not " + maxTokens);
        }
        if (!Double.isFinite(temperature) || temperature < 0) {
            throw new InputException("the temperature must be 0 or more, not " + temperature);
        }
    }

    public Decoding withMaxTokens(int tokens) {
        return new Decoding(tokens, temperature, seed, thinking);
    }

    public Decoding withSeed(long newSeed) {
        return new Decoding(maxTokens, temperature, newSeed, thinking);
    }

    /** As a run records it. */
    public Map<String, String> settings() {
        return Map.of(
                "max_tokens", Integer.toString(maxTokens),
                "temperature", Double.toString(temperature),
                "seed", Long.toString(seed),
                "thinking", Boolean.toString(thinking));
    }
}
