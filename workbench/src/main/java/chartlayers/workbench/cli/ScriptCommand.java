package chartlayers.workbench.cli;

import chartlayers.workbench.shell.Repl;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "script", description = "Runs a script with the workbench preloaded, and stops at the first error.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ScriptCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE.jsh", description = "Java statements, as they are typed in the REPL.")
    private Path file;

    @Override
    public Integer call() {
        return Repl.script(file);
    }
}
