package chartlayers.workbench.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.scoring.EditScorer;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.ScoreRow;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.FileErrors;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * An edit run's images. Each is on disk before it is scored, so none is ever paid for twice.
 *
 * @param run the run's folder, relative to the benchmark
 */
record KeptImages(BenchmarkFolder benchmark, String run) {
    private static final String FOLDER = "images";

    @FunctionalInterface
    interface Source {
        byte[] bytes() throws IOException;
    }

    /** Scores the edit's image, which is first fetched from the source unless it is here already. */
    ScoreRow score(EditRow edit, String ending, EditScorer scorer, Source source) {
        String folder = run + "/" + FOLDER + "/";
        String relative = folder + URLEncoder.encode(edit.id(), UTF_8) + "." + ending;
        Path file = benchmark.file(relative);
        Double seconds = null;
        if (!Files.exists(file)) {
            try {
                long start = System.nanoTime();
                byte[] bytes = source.bytes();
                seconds = (System.nanoTime() - start) / 1e9;
                // Only now, so that a run whose first request is refused has nothing in its folder.
                Files.createDirectories(benchmark.file(folder));
                StoredFiles.publish(file, bytes);
            } catch (IOException e) {
                throw FileErrors.cannot("store " + file, e);
            }
        }
        return scorer.score(edit, file).from(relative, seconds);
    }

    /** Removes the images that a killed command was writing. The caller holds the run's lock. */
    static void removeUnfinished(Path run) {
        Path folder = run.resolve(FOLDER);
        try {
            if (Files.isDirectory(folder)) {
                StoredFiles.removePartials(folder);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("tidy " + folder, e);
        }
    }
}
