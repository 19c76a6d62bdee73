package chartlayers.workbench.models.diffusion;

import chartlayers.analyses.store.Digests;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.workbench.models.onnx.export.Config;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A pipeline's folder, as {@code optimum-cli export onnx} lays it out. */
record PipelineFolder(Path folder) {
    private static final List<String> PARTS =
            List.of("scheduler", "tokenizer", "text_encoder", "vae_encoder", "unet", "vae_decoder");

    Path file(String name) {
        Path file = folder.resolve(name);
        if (!Files.isRegularFile(file)) {
            throw new InputException(folder
                    + (Files.exists(folder) ? " has no " + name : " does not exist")
                    + "; an editor's folder is made by: optimum-cli export onnx --model timbrooks/instruct-pix2pix"
                    + " --task image-to-image FOLDER");
        }
        return file;
    }

    Path graph(String part) {
        return file(part + "/model.onnx");
    }

    Config config(String name) {
        return Config.read(file(name));
    }

    /** Of every file that bears on an edit. */
    String hash() {
        try (var files = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            return Digests.ofFiles(files.filter(Files::isRegularFile)
                    .filter(file ->
                            PARTS.contains(folder.relativize(file).getName(0).toString()))
                    .filter(file -> !file.toFile().getName().startsWith("."))
                    .sorted()
                    .toList());
        } catch (IOException e) {
            throw FileErrors.refused("read " + folder, e);
        }
    }
}
