package chartlayers.workbench.cli;

import chartlayers.workbench.models.Decoding;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that asks a model. */
final class DecodingOptions {
    @Option(names = "--max-tokens", paramLabel = "N", description = "The longest reply.")
    @Nullable
    Integer maxTokens;

    @Option(names = "--temperature", paramLabel = "T", description = "0, the default, is greedy.")
    double temperature = Decoding.DEFAULT.temperature();

    @Option(names = "--seed", paramLabel = "S", description = "For a temperature above 0.")
    long seed = Decoding.DEFAULT.seed();

    @Option(names = "--thinking", description = "Lets a model think before it answers.")
    boolean thinking;

    Decoding decoding(int usualTokens) {
        return new Decoding(maxTokens == null ? usualTokens : maxTokens, temperature, seed, thinking);
    }
}
