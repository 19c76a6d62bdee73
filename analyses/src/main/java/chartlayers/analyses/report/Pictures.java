package chartlayers.analyses.report;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.report.Embedded.Patch;
import chartlayers.analyses.scoring.EditScorer;
import chartlayers.analyses.scoring.Normalisation;
import chartlayers.analyses.scoring.PixelScores;
import chartlayers.analyses.scoring.ScoredEdit;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.ScoreRow;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import chartlayers.scenes.raster.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Gathers the pictures that the sampled items need, then embeds each once. */
final class Pictures {
    private static final Pattern SHEET = Pattern.compile("(\\d{1,6})-([a-z]+)\\.png");

    /**
     * @param changes for each image file of a chart, what to lay over the chart to get it
     * @param missing why a chart or a prediction has no picture, as when only the tables were copied
     */
    record Album(
            Map<String, Chart> charts,
            Map<String, Patch> changes,
            Map<String, Prediction> predictions,
            Map<String, String> missing) {}

    record Chart(int width, int height, String background, List<Sheet> sheets) {}

    record Sheet(int position, String layer, Patch patch) {}

    record Prediction(Patch image, Patch map) {}

    private record Attempt(EditRun run, int index) {
        EditRow edit() {
            return run.edits().get(index);
        }

        String key() {
            return run.name() + "/" + edit().id();
        }
    }

    private interface Embedding {
        void run() throws IOException;
    }

    private final BenchmarkFolder benchmark;
    private final Map<String, Set<String>> filesByChart = new TreeMap<>();
    /** Attempts at one edit share its decoded input and reference. */
    private final Map<String, List<Attempt>> attemptsByEdit = new TreeMap<>();

    private final Album album = new Album(
            new ConcurrentHashMap<>(), new ConcurrentHashMap<>(), new ConcurrentHashMap<>(), new ConcurrentHashMap<>());

    Pictures(BenchmarkFolder benchmark) {
        this.benchmark = benchmark;
    }

    void add(QuestionRow question) {
        filesOf(question.chart()).add(question.image());
    }

    void add(EditRow edit) {
        filesOf(edit.chart()).addAll(List.of(edit.input(), edit.reference()));
    }

    /** Adds a run's prediction for its item at an index, and returns the key that it will have. */
    String add(EditRun run, int index) {
        var attempt = new Attempt(run, index);
        attemptsByEdit
                .computeIfAbsent(attempt.edit().id(), unused -> new ArrayList<>())
                .add(attempt);
        return attempt.key();
    }

    Album embed() {
        var work = new ArrayList<Runnable>();
        attemptsByEdit
                .values()
                .forEach(attempts -> work.add(() -> {
                    var images = new EditScorer(benchmark);
                    attempts.forEach(attempt -> orMissing(attempt.key(), () -> embed(attempt, images)));
                }));
        filesByChart.forEach((chart, files) -> work.add(() -> orMissing(chart, () -> embed(chart, files))));
        work.parallelStream().forEach(Runnable::run);
        return album;
    }

    private void orMissing(String key, Embedding embedding) {
        try {
            embedding.run();
        } catch (IOException | InputException e) {
            // The cause would name a folder of this machine, and the page is made to be passed on.
            album.missing.put(key, "The image files were missing or unreadable.");
        }
    }

    /** The scores are stored, so only the map is made again. */
    private void embed(Attempt attempt, EditScorer images) {
        images.prediction(attempt.run, attempt.index).ifPresent(image -> {
            Raster input = images.input(attempt.edit());
            ScoreRow row = attempt.run.results().get(attempt.index);
            var scored = new ScoredEdit(
                    input,
                    Normalisation.CENTRE.apply(images.reference(attempt.edit()), input),
                    Normalisation.CENTRE.apply(image, input),
                    new PixelScores(
                            row.miou(), row.editAccuracy(), row.preservationAccuracy(), row.ssim(), row.ssimNoEdit()));
            album.predictions.put(
                    attempt.key(), new Prediction(Embedded.photo(scored.prediction()), Embedded.photo(scored.map())));
        });
    }

    private Set<String> filesOf(String chart) {
        return filesByChart.computeIfAbsent(chart, unused -> new TreeSet<>());
    }

    private void embed(String chart, Set<String> files) throws IOException {
        String folder = StoredCharts.path(chart, "");
        Raster base = Images.read(benchmark.file(folder + StoredCharts.IMAGE));
        var sheets = new ArrayList<Sheet>();
        try (var listing = Files.list(benchmark.file(folder))) {
            for (Path file : listing.toList()) {
                var name = SHEET.matcher(file.getFileName().toString());
                if (name.matches()) {
                    Patch patch = Embedded.sheet(benchmark.file(folder + name.group()), base);
                    sheets.add(new Sheet(Integer.parseInt(name.group(1)), name.group(2), patch));
                }
            }
        }
        sheets.sort(Comparator.comparingInt(Sheet::position));
        for (String file : files) {
            if (!file.equals(folder + StoredCharts.IMAGE)) {
                album.changes.put(file, Embedded.changes(base, Images.read(benchmark.file(file))));
            }
        }
        var scene =
                Json.MAPPER.readTree(benchmark.file(folder + StoredCharts.SCENE).toFile());
        album.charts.put(
                chart,
                new Chart(base.width(), base.height(), scene.path("background").asText(), sheets));
    }
}
