package chartlayers.workbench.cli;

import chartlayers.analyses.studies.Study;
import chartlayers.workbench.demo.Demo;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "demo", description = "The whole job, small: generate, ask, edit, score, report.")
final class DemoCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "DIR", description = "Becomes a benchmark; chartlayers-demo by default.")
    Path folder = Path.of("chartlayers-demo");

    @Option(names = "--model", paramLabel = "SPEC", description = "By default " + Demo.MODEL + ".")
    @Nullable
    String spec;

    @Mixin
    ModelOptions settings;

    @Override
    public Integer call() {
        Demo demo = Demo.run(folder, spec, settings.options());
        for (Study study : demo.studies()) {
            Commands.print(study);
            System.out.println();
        }
        int status = demo.runs().stream().mapToInt(Commands::statusOf).max().orElse(0);
        System.out.println(demo.lastWords());
        return status;
    }
}
