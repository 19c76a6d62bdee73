package chartlayers.analyses.store;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A complete benchmark on disk. Each of its tables is read when first needed, and once. */
public final class BenchmarkFolder implements Serializable {
    private static final long serialVersionUID = 1L;

    public static final String QUESTIONS = "questions.arrow";
    public static final String EDITS = "edits.arrow";
    public static final String CHARTS = "charts";
    public static final String RUNS = "runs";

    private final Path path;
    private final Manifest manifest;
    final ItemTable<QuestionRow> questionTable;
    final ItemTable<EditRow> editTable;

    private BenchmarkFolder(Path path, Manifest manifest) {
        this.path = path;
        this.manifest = manifest;
        this.questionTable = new ItemTable<>(path.resolve(QUESTIONS), QuestionRow.class);
        this.editTable = new ItemTable<>(path.resolve(EDITS), EditRow.class);
    }

    public static BenchmarkFolder open(Path path) {
        if (!Files.isRegularFile(path.resolve(Manifest.FILE))) {
            String why = Files.isDirectory(path.resolve(CHARTS))
                    ? " is unfinished; run the same generate command again to finish it"
                    : Files.exists(path) ? " is not a benchmark: it has no " + Manifest.FILE : " does not exist";
            throw new InputException(path + why);
        }
        return new BenchmarkFolder(
                path, StoredFiles.readJson(path.resolve(Manifest.FILE), Manifest.class, Manifest.FORMAT));
    }

    public Path path() {
        return path;
    }

    public Manifest manifest() {
        return manifest;
    }

    /** The file that a table names, such as a question's {@code image}. */
    public Path file(String relative) {
        return StoredFiles.inside(path, relative);
    }

    public List<QuestionRow> questions() {
        return questionTable.rows();
    }

    public List<EditRow> edits() {
        return editTable.rows();
    }

    /** Its runs of every kind, finished or not, by name. */
    public List<RunFolder> runs() {
        return runPaths().stream().map(RunFolder::open).toList();
    }

    /** Where they lie, unopened, so that a damaged one need not keep the caller from the rest. */
    public List<Path> runPaths() {
        if (!Files.isDirectory(path.resolve(RUNS))) {
            return List.of();
        }
        try (var folders = Files.list(path.resolve(RUNS))) {
            return folders.filter(RunFolder::isRun).sorted().toList();
        } catch (IOException e) {
            throw FileErrors.cannot("read " + path.resolve(RUNS), e);
        }
    }

    /** A cluster's workers get the path, and open the folder themselves. */
    private Object writeReplace() {
        return new Shipped(path.toAbsolutePath().toString());
    }

    private record Shipped(String path) implements Serializable {
        private Object readResolve() {
            return open(Path.of(path));
        }
    }
}
