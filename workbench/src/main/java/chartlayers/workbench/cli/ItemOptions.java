package chartlayers.workbench.cli;

import chartlayers.workbench.runs.Benchmark;
import chartlayers.workbench.runs.Selection;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A benchmark, and which of its items a command takes. */
final class ItemOptions {
    @Parameters(index = "0", paramLabel = "DIR", description = "The benchmark.")
    Path folder;

    @Option(names = "--split", paramLabel = "S", split = ",", description = "train, validation, test (default) or all.")
    String[] splits = {"test"};

    @Option(names = "--family", paramLabel = "F", split = ",", description = "Only these families.")
    String[] families = {};

    @Option(names = "--paradigm", paramLabel = "P", split = ",", description = "Only these paradigms.")
    String[] paradigms = {};

    @Option(names = "--limit", paramLabel = "N", description = "A seeded, stratified sample of at most N items.")
    @Nullable
    Integer limit;

    Selection selection() {
        var selection =
                Benchmark.open(folder).all().split(splits).family(families).paradigm(paradigms);
        return limit == null ? selection : selection.limit(limit);
    }
}
