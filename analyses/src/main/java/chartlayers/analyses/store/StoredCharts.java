package chartlayers.analyses.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.questions.View;
import chartlayers.scenes.raster.Raster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Draws a benchmark's charts and questions again from what it stores, with no paradigm or generator. */
public final class StoredCharts {
    /** In a chart's folder. */
    public static final String SCENE = "scene.json";

    /** The chart's own picture, in its folder. */
    public static final String IMAGE = "chart.png";

    private StoredCharts() {}

    /** The path of a file in a chart's folder, as tables hold it. */
    public static String path(String chart, String name) {
        return BenchmarkFolder.CHARTS + "/" + chart + "/" + name;
    }

    /** The scene of a chart, by its id, such as {@code line-0012}. */
    public static Scene scene(BenchmarkFolder benchmark, String chart) {
        Path file = benchmark.file(path(chart, SCENE));
        if (!Files.isRegularFile(file)) {
            var charts = benchmark.questions().stream()
                    .map(QuestionRow::chart)
                    .distinct()
                    .toList();
            throw new InputException(
                    "no chart \"" + chart + "\" in " + benchmark.path() + "; it has " + NearMiss.among(chart, charts));
        }
        try {
            return Scene.fromJson(new String(Files.readAllBytes(file), UTF_8));
        } catch (IOException e) {
            throw FileErrors.cannot("read " + file, e);
        }
    }

    /** A question's image with some layers left out, or none. A twin's ring stays. */
    public static Raster image(BenchmarkFolder benchmark, QuestionRow question, Layer... leftOut) {
        return View.fromJson(question.view())
                .of(scene(benchmark, question.chart()))
                .without(leftOut)
                .raster();
    }
}
