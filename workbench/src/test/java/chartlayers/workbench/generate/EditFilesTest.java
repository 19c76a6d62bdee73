package chartlayers.workbench.generate;

import static chartlayers.scenes.dsl.Dsl.*;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.edits.DecoyMask;
import chartlayers.scenes.edits.EditFamily;
import chartlayers.scenes.raster.Raster;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditFilesTest {
    @Test
    void everyRowNamesItsImagesAndEveryCandidateIsCounted(@TempDir Path benchmark) throws IOException {
        Scene scene = chart("Harbour traffic")
                .x("Quarter", "Q1", "Q2", "Q3", "Q4")
                .add(bars("Cargo", 32, 41, 38, 50).labelled(), line("Plan", 20, 25, 22, 28))
                .pinned();
        var rows = new ArrayList<EditRow>();
        for (int seed = 0; seed < 4 && rows.stream().allMatch(row -> row.matched() == null); seed++) {
            var chart = new Chart("c" + seed, "own", "test", new Dice(seed), false);
            var files = new ChartFiles(benchmark, chart.id());
            files.write(StoredCharts.IMAGE, scene.raster());
            EditFiles.Made made = EditFiles.of(chart, scene, scene.drawing(), scene.raster(), files);
            assertThat(made.candidates())
                    .isEqualTo(made.rows().size()
                            + made.drops().values().stream()
                                    .mapToInt(count -> count)
                                    .sum());
            rows.addAll(made.rows());
        }
        assertThat(rows).extracting(EditRow::id).doesNotHaveDuplicates();
        assertThat(rows.stream().map(EditRow::matched).filter(Objects::nonNull).toList())
                .isNotEmpty()
                .isSubsetOf(rows.stream().map(EditRow::id).toList());
        for (EditRow row : rows) {
            Raster reference = read(benchmark, row.reference());
            assertThat(DecoyMask.active(read(benchmark, row.input()), reference).size())
                    .isEqualTo(row.activePixels());
            assertThat(EditFamily.of(
                            row.reorders(),
                            row.activePixels(),
                            row.targetActive(),
                            row.overlapActive(),
                            row.partnerActive(),
                            EditFamily.OVERLAP_ACTIVE))
                    .hasToString(row.family());
            if (row.orderDecoy() != null) {
                assertThat(DecoyMask.of(reference, read(benchmark, row.orderDecoy())))
                        .isPresent();
            }
        }
    }

    private static Raster read(Path benchmark, String file) throws IOException {
        return Raster.of(ImageIO.read(benchmark.resolve(file).toFile()));
    }
}
