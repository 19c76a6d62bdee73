package chartlayers.workbench.models.onnx;

import chartlayers.analyses.store.Digests;
import chartlayers.scenes.InputException;
import chartlayers.workbench.models.hub.Hub;
import chartlayers.workbench.models.hub.Snapshot;
import chartlayers.workbench.models.onnx.export.Config;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A model's files, in a folder or on the hub. */
sealed interface ModelFiles {
    String CONFIG = "config.json";

    static ModelFiles of(String hubNameOrFolder, Hub hub) {
        Path folder = Path.of(hubNameOrFolder);
        if (!hubNameOrFolder.isEmpty() && Files.isDirectory(folder)) {
            return new InFolder(folder.toAbsolutePath().normalize());
        }
        if (!Hub.isName(hubNameOrFolder) || Files.exists(folder)) {
            throw new InputException(
                    "\"" + hubNameOrFolder + "\" is neither a model's folder nor a name on the hub, OWNER/NAME");
        }
        return new OnHub(hub.model(hubNameOrFolder, CONFIG));
    }

    Optional<Path> find(String name);

    RuntimeException lacks(String what);

    /** The model's name, and what pins the content of the files found so far. */
    Map<String, String> identity();

    default Path file(String name) {
        return find(name).orElseThrow(() -> lacks(name));
    }

    default Config json(String name) {
        return Config.read(file(name));
    }

    /** The image processor's settings, which transformers 5 has moved into another file. */
    default Config imageSettings() {
        return find("processor_config.json")
                .map(Config::read)
                .filter(processor -> processor.has("image_processor"))
                .map(processor -> processor.part("image_processor"))
                .orElseGet(() -> json("preprocessor_config.json"));
    }

    record OnHub(Snapshot snapshot) implements ModelFiles {
        @Override
        public Optional<Path> find(String name) {
            return snapshot.find(name);
        }

        @Override
        public RuntimeException lacks(String what) {
            return snapshot.lacks(what);
        }

        @Override
        public Map<String, String> identity() {
            return Map.of("name", snapshot.name(), "revision", snapshot.commit());
        }
    }

    final class InFolder implements ModelFiles {
        private final Path folder;
        private final Set<Path> found = new LinkedHashSet<>();

        private InFolder(Path folder) {
            this.folder = folder;
        }

        @Override
        public Optional<Path> find(String name) {
            Optional<Path> file = Optional.of(folder.resolve(name)).filter(Files::isRegularFile);
            file.ifPresent(found::add);
            return file;
        }

        @Override
        public RuntimeException lacks(String what) {
            return new InputException(folder + " has no " + what);
        }

        @Override
        public Map<String, String> identity() {
            return Map.of("name", folder.toFile().getName(), "weights", Digests.ofFiles(List.copyOf(found)));
        }
    }
}
