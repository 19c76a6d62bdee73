package chartlayers.workbench.charxiv;

import static chartlayers.scenes.dsl.Dsl.bars;
import static chartlayers.scenes.dsl.Dsl.chart;

import chartlayers.analyses.charxiv.CharxivData;
import chartlayers.analyses.images.Images;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.Dice;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Resources;
import chartlayers.workbench.loop.RunLoop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A small folder of CharXiv's shape, with our own charts and words. Its scores say nothing about CharXiv. */
final class StandIn {
    private static final int FIGURES = 12;
    private static final String MARKER = "STAND-IN.txt";
    private static final List<String> PORTS = List.of("Bergen", "Cadiz", "Gdansk");

    private StandIn() {}

    static void write(Path folder) {
        if (!RunLoop.isVacant(folder) && !Files.exists(folder.resolve(MARKER))) {
            throw new InputException(folder + " holds other files; a stand-in needs a folder of its own");
        }
        try {
            Files.writeString(
                    Files.createDirectories(folder).resolve(MARKER), "Made by ChartLayers. This is not CharXiv.\n");
            StoredFiles.publish(
                    Files.createDirectories(folder.resolve("src")).resolve("constants.py"),
                    Resources.bytes("workbench/charxiv-stand-in.py"));
            Path images = Files.createDirectories(folder.resolve(CharxivData.IMAGES));
            var files = new HashMap<String, Map<Integer, Object>>();
            for (int id = 0; id < FIGURES; id++) {
                for (var entry : figure(id, images).entrySet()) {
                    files.computeIfAbsent(entry.getKey(), kind -> new HashMap<>())
                            .put(id, entry.getValue());
                }
            }
            Path data = Files.createDirectories(folder.resolve("data"));
            files.forEach((kind, entries) -> StoredFiles.publishJson(data.resolve(kind + "_val.json"), entries));
        } catch (IOException e) {
            throw FileErrors.cannot("write in " + folder, e);
        }
    }

    /** Draws a figure, and gives its entry in each of the three files. */
    private static Map<String, Object> figure(int id, Path images) throws IOException {
        String title = "Arrivals in week " + (id + 1);
        List<Integer> ships = new Dice(id).shuffled("ships", List.of(10 + id, 25 + id, 40 + 2 * id));
        var scene = chart(title)
                .x("Port", PORTS)
                .y("Ships")
                .size(640, 480)
                .add(bars("Arrivals", ships.stream().mapToDouble(count -> count).toArray())
                        .labelled());
        Files.write(images.resolve(id + ".jpg"), Images.jpeg(scene.raster()));
        boolean named = id % 2 == 0;
        return Map.of(
                "image_metadata", Map.of("category", id < FIGURES / 2 ? "cs" : "econ", "year", "2" + id % 4),
                "descriptive",
                        Map.of(
                                "figure_id", id,
                                "num_subplots", 1,
                                "subplot_loc", List.of(0, 0),
                                "qids", List.of(1, 3, 15, 19),
                                "answers", List.of(title, "Ships", "Not Applicable", "1")),
                "reasoning",
                        Map.of(
                                "figure_id", id,
                                "query", named ? "Which port was the busiest?" : "How many ships came to Cadiz?",
                                "answer",
                                        named
                                                ? PORTS.get(ships.indexOf(40 + 2 * id))
                                                : ships.get(1).toString(),
                                "inst_category", named ? 1 : 4,
                                "qa_source", 1));
    }
}
