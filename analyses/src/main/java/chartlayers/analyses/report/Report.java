package chartlayers.analyses.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.Templates;
import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One page, which works offline and can be mailed, on all the runs of a benchmark. */
public final class Report {
    public static final String FILE = "report.html";

    /** How the page begins, so that only a report is ever replaced by one. */
    private static final String OPENING = "<!doctype html>\n<!-- ChartLayers report -->";

    private Report() {}

    /** Writes {@code report.html} in the benchmark's folder and returns its path. */
    public static Path write(BenchmarkFolder benchmark) {
        return write(benchmark, benchmark.path().resolve(FILE), List.of());
    }

    /** Writes the page to a file, with the scores of these CharXiv runs beside the layer scores of the same models. */
    public static Path write(BenchmarkFolder benchmark, Path file, List<Path> charxivRuns) {
        requireReplaceable(file);
        var runs = ReportedRuns.of(
                benchmark, charxivRuns.stream().map(CharxivRun::open).toList());
        runs.leftOut().forEach(why -> System.err.println("Left out of the report: " + why));
        String html = OPENING + "\n" + Templates.render("report.jte", Page.of(benchmark, runs));
        StoredFiles.publish(file, html.getBytes(UTF_8));
        return file;
    }

    private static void requireReplaceable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new InputException(file + " is a folder; name a file, such as " + file.resolve(FILE));
        }
        if (!Files.isDirectory(folder)) {
            throw new InputException("cannot write " + file + ": there is no folder " + folder);
        }
        if (Files.exists(file)) {
            try (var in = Files.newInputStream(file)) {
                String start = new String(in.readNBytes(OPENING.length()), UTF_8);
                if (!start.isEmpty() && !start.equals(OPENING)) {
                    throw new InputException(file + " is not a ChartLayers report, so it is left as it is");
                }
            } catch (IOException e) {
                throw FileErrors.refused("read " + file, e);
            }
        }
    }
}
