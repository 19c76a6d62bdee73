package chartlayers.workbench.kernel;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.SystemUtils;

/** The file that tells Jupyter how to start the kernel. */
public final class KernelSpec {
    static final String NAME = "chartlayers";

    private KernelSpec() {}

    /** Registers the kernel for this user, and returns its folder. */
    public static Path install() {
        return installIn(variable("JUPYTER_DATA_DIR").orElseGet(KernelSpec::usualData));
    }

    /** Registers the kernel in a Python environment, and returns its folder. */
    public static Path install(Path prefix) {
        return installIn(prefix.resolve("share/jupyter"));
    }

    private static Path installIn(Path data) {
        String launcher = System.getProperty("chartlayers.launcher");
        if (launcher == null) {
            throw new InputException("run this through the chartlayers launcher, which Jupyter will call in turn");
        }
        Map<String, Object> spec = Map.of(
                "argv", List.of(launcher, "kernel", "start", "{connection_file}"),
                "display_name", "ChartLayers",
                "language", "java",
                "interrupt_mode", "message",
                // Jupyter may be started where Java is not on the path.
                "env", Map.of("JAVA_HOME", System.getProperty("java.home")));
        Path folder = data.resolve("kernels").resolve(NAME).toAbsolutePath();
        try {
            Files.writeString(Files.createDirectories(folder).resolve("kernel.json"), Json.pretty(spec));
            return folder;
        } catch (IOException e) {
            throw FileErrors.refused("write the kernel to " + folder, e);
        }
    }

    private static Path usualData() {
        Path home = Path.of(System.getProperty("user.home"));
        if (SystemUtils.IS_OS_MAC) {
            return home.resolve("Library/Jupyter");
        }
        return (SystemUtils.IS_OS_WINDOWS ? variable("APPDATA") : variable("XDG_DATA_HOME"))
                .orElse(home.resolve(".local/share"))
                .resolve("jupyter");
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
