package chartlayers.workbench.models.onnx;

import static java.util.Objects.requireNonNull;

import chartlayers.analyses.UserCache;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.workbench.models.onnx.export.Config;
import chartlayers.workbench.models.onnx.export.Export;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Where a model's three graphs come from: our export of its safetensors or, failing that, its {@code onnx} folder. */
sealed interface Weights {
    List<String> PRECISIONS = List.of("fp32", "fp16", "int8", "uint8", "q8", "q4", "q4f16", "bnb4");

    /** The file of one of {@link Export#GRAPHS}, which may have to be made first. */
    Path graph(String name);

    /** Quantised graphs from different hands give different replies. */
    String origin();

    /** Fetches what is needed, and loads nothing. */
    static Weights of(ModelFiles files, Config config, Export export, String precision) {
        if (!PRECISIONS.contains(precision)) {
            throw new InputException(
                    "the precision must be one of " + String.join(", ", PRECISIONS) + ", not \"" + precision + "\"");
        }
        boolean exportable = precision.equals("fp32") || precision.equals("int8");
        List<Path> safetensors = exportable ? safetensors(files) : List.of();
        if (!safetensors.isEmpty()) {
            Map<String, String> identity = files.identity();
            String content = identity.getOrDefault("revision", identity.get("weights"));
            Path folder = UserCache.resolve("onnx").resolve(content + "-" + precision + "-" + Export.VERSION);
            return new Exported(export, config, safetensors, precision.equals("int8"), folder);
        }
        String suffix = precision.equals("fp32") ? "" : precision.equals("q8") ? "_quantized" : "_" + precision;
        var graphs = new HashMap<String, Path>();
        for (String graph : Export.GRAPHS) {
            String name = "onnx/" + graph + suffix + ".onnx";
            String wanted =
                    exportable ? "model.safetensors or " + name : name + " (safetensors can be run as fp32 or int8)";
            graphs.put(graph, files.find(name).orElseThrow(() -> files.lacks(wanted)));
            int parts = 0;
            while (files.find(name + "_data" + (parts == 0 ? "" : "_" + parts)).isPresent()) {
                parts++;
            }
        }
        return new Published(graphs);
    }

    private static List<Path> safetensors(ModelFiles files) {
        Optional<Path> single = files.find("model.safetensors");
        if (single.isPresent()) {
            return List.of(single.get());
        }
        var shards = new TreeSet<String>();
        files.find("model.safetensors.index.json")
                .ifPresent(index ->
                        Config.read(index).part("weight_map").json().forEach(file -> shards.add(file.asText())));
        return shards.stream().map(files::file).toList();
    }

    record Published(Map<String, Path> graphs) implements Weights {
        @Override
        public Path graph(String name) {
            return requireNonNull(graphs.get(name));
        }

        @Override
        public String origin() {
            return "published";
        }
    }

    record Exported(Export export, Config config, List<Path> safetensors, boolean int8, Path folder)
            implements Weights {
        @Override
        public Path graph(String name) {
            try {
                return CachedFolder.of(folder, draft -> export.write(config, safetensors, int8, draft))
                        .resolve(name + ".onnx");
            } catch (IOException e) {
                Interrupts.check();
                throw FileErrors.cannot("export the model to " + folder, e);
            }
        }

        @Override
        public String origin() {
            return "exported";
        }
    }
}
