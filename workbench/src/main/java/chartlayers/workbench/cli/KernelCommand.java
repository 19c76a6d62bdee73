package chartlayers.workbench.cli;

import chartlayers.workbench.kernel.Kernel;
import chartlayers.workbench.kernel.KernelSpec;
import chartlayers.workbench.shell.Repl;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "kernel", description = "The workbench as a Jupyter kernel.")
final class KernelCommand {
    @Command(description = "Registers the Jupyter kernel \"chartlayers\".")
    void install(
            @Option(
                            names = "--prefix",
                            paramLabel = "P",
                            description = "A Python environment to register it in (default: for this user).")
                    @Nullable
                    Path prefix) {
        Repl.requireJShell();
        Path folder = prefix == null ? KernelSpec.install() : KernelSpec.install(prefix);
        System.out.println("Installed the kernel in " + folder + ". Choose ChartLayers in Jupyter.");
    }

    @Command(description = "Runs the kernel. Jupyter calls this.")
    void start(@Parameters(paramLabel = "CONNECTION_FILE") Path connectionFile) {
        Kernel.serve(connectionFile);
    }
}
