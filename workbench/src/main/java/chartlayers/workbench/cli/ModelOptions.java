package chartlayers.workbench.cli;

import chartlayers.workbench.models.Options;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The settings that go with a SPEC. */
final class ModelOptions {
    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Any other setting of the model or editor.")
    Map<String, String> others = new HashMap<>();

    private final Map<String, String> common = new HashMap<>();

    @Option(names = "--precision", paramLabel = "P", description = "Of a local model, such as fp32 or int8.")
    void precision(String precision) {
        common.put("precision", precision);
    }

    @Option(names = "--device", paramLabel = "D", description = "Of a local model: cpu or cuda.")
    void device(String device) {
        common.put("device", device);
    }

    @Option(names = "--key-env", paramLabel = "VARIABLE", description = "Holds a server's key (OPENAI_API_KEY).")
    void keyVariable(String variable) {
        common.put("key-env", variable);
    }

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For one request to a server.")
    void timeout(String seconds) {
        common.put("timeout", seconds);
    }

    Options options() {
        return new Options(others).and(new Options(common));
    }
}
