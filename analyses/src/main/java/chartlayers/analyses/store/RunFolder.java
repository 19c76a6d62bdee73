package chartlayers.analyses.store;

import chartlayers.analyses.tables.ArrowFiles;
import chartlayers.scenes.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.function.UnaryOperator;

/** A run on disk, finished or not. */
public record RunFolder(Path path, RunInfo info) {
    public static final String RESULTS = "results.arrow";

    public static boolean isRun(Path path) {
        return Files.isRegularFile(path.resolve(RunInfo.FILE));
    }

    public static RunFolder open(Path path) {
        if (!isRun(path)) {
            throw new InputException(path + " is not a run: it has no " + RunInfo.FILE);
        }
        return new RunFolder(path, StoredFiles.readJson(path.resolve(RunInfo.FILE), RunInfo.class, RunInfo.FORMAT));
    }

    public String name() {
        return path.toAbsolutePath().normalize().getFileName().toString();
    }

    /** Reads the published results, which are fewer than {@code info().items()} while the run is unfinished. */
    public <R extends Record & Result> List<R> results(Class<R> type) {
        return results(type, UnaryOperator.identity());
    }

    <R extends Record & Result> List<R> results(Class<R> type, UnaryOperator<String> held) {
        Path file = path.resolve(RESULTS);
        List<R> results = Files.exists(file) ? ArrowFiles.read(file, type, held) : List.of();
        var ids = new HashSet<String>();
        for (R result : results) {
            if (result.id().isBlank() || !ids.add(result.id())) {
                throw new InputException(file + " is invalid: the id \"" + result.id() + "\" is blank or repeated");
            }
        }
        return results;
    }
}
