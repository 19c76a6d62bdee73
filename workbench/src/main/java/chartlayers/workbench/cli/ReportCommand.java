package chartlayers.workbench.cli;

import chartlayers.analyses.report.Report;
import chartlayers.analyses.store.BenchmarkFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Writes one offline page on all the runs of a benchmark.")
final class ReportCommand implements Runnable {
    @Parameters(paramLabel = "DIR", description = "The benchmark.")
    Path folder = Path.of("");

    @Option(names = "--out", paramLabel = "FILE", description = "Where to write it (DIR/report.html).")
    @Nullable
    Path out;

    @Option(names = "--charxiv", paramLabel = "OUT", description = "A judged CharXiv run to show too; repeatable.")
    List<Path> charxiv = new ArrayList<>();

    @Override
    public void run() {
        System.out.println(
                Report.write(BenchmarkFolder.open(folder), out == null ? folder.resolve(Report.FILE) : out, charxiv));
    }
}
