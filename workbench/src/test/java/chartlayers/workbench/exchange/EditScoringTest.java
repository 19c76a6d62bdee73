package chartlayers.workbench.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.images.Resampling;
import chartlayers.analyses.scoring.EditScorer;
import chartlayers.analyses.scoring.Normalisation;
import chartlayers.analyses.scoring.ReferenceRow;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.ScoreRow;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;
import chartlayers.workbench.ChartLayers;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Order kept, binding kept and OCR on generated edits, for editors whose faults are known. */
class EditScoringTest {
    private static BenchmarkFolder benchmark;
    private static EditScorer scorer;

    @BeforeAll
    static void generate(@TempDir Path folder) {
        benchmark = ChartLayers.generate(folder.resolve("bench").toString())
                .chartsPerParadigm(1)
                .paradigms("area", "bubble", "grouped-bar", "line", "radar", "pie")
                .noTwins()
                .write()
                .folder();
        scorer = new EditScorer(benchmark);
    }

    @Test
    void aPerfectEditKeepsItsOrderThroughResizingAndJpegAndItsDecoyDoesNot() {
        var edits = edits(edit -> edit.orderDecoy() != null);
        assertThat(kept(edits, ScoreRow::order, edit -> degraded(scorer.reference(edit))))
                .isGreaterThanOrEqualTo(0.9);
        assertThat(kept(edits, ScoreRow::order, edit -> degraded(image(edit.orderDecoy()))))
                .isZero();
    }

    @Test
    void aPerfectEditKeepsItsBindingThroughResizingAndJpegAndItsDecoyDoesNot() {
        var edits = edits(edit -> edit.bindingDecoy() != null);
        assertThat(kept(edits, ScoreRow::binding, edit -> degraded(scorer.reference(edit))))
                .isGreaterThanOrEqualTo(0.9);
        assertThat(kept(edits, ScoreRow::binding, edit -> degraded(image(edit.bindingDecoy()))))
                .isZero();
    }

    @Test
    void paintingTheTargetOnTopBreaksTheOrderOfOneBehind() {
        var edits = edits(edit -> edit.subtype().startsWith("recolor")
                && Boolean.FALSE.equals(edit.targetInFront())
                && edit.orderDecoy() != null);
        assertThat(kept(edits, ScoreRow::order, edit -> {
                    var drawing = StoredCharts.scene(benchmark, edit.chart()).drawing();
                    var target = Support.union(edit.targets().stream()
                            .map(id -> drawing.element(id).support())
                            .toList());
                    int colour = Integer.parseInt(edit.instruction().replaceAll(".*#(\\p{XDigit}{6}).*", "$1"), 16);
                    return painted(scorer.reference(edit), target, 0xff000000 | colour);
                }))
                .isZero();
    }

    @Test
    void erasingTheLegendDoesNotKeepTheBinding() {
        var edits = edits(edit -> edit.subtype().startsWith("recolor") && edit.bindingDecoy() != null);
        assertThat(kept(edits, ScoreRow::binding, edit -> {
                    var drawing = StoredCharts.scene(benchmark, edit.chart()).drawing();
                    var legend = Support.union(drawing.of(Layer.DEPENDENT).stream()
                            .map(element -> element.support())
                            .toList());
                    return painted(
                            scorer.reference(edit), legend, drawing.background().argb());
                }))
                .isZero();
    }

    @Test
    void nineInTenTextEditsAreReadAndTheSameOnesForEveryEditor() {
        var edits = edits(edit -> edit.ocr() != null);
        int eligible = 0;
        for (EditRow edit : edits) {
            ScoreRow perfect = scorer.score(edit, scorer.reference(edit));
            ScoreRow unchanged = scorer.score(edit, scorer.input(edit));
            if (perfect.ocrExact() == null) {
                assertThat(unchanged.ocrExact()).isNull();
                continue;
            }
            eligible++;
            assertThat(perfect.ocrNes()).isEqualTo(100);
            assertThat(unchanged.ocrExact()).as(edit.id()).isEqualTo(edit.ocr().equals("kept") ? 100 : 0);
        }
        assertThat(eligible).isGreaterThanOrEqualTo((int) Math.ceil(0.9 * edits.size()));
    }

    @Test
    void aBlankImageOrAFailedRequestScoresNothingButStaysInEveryDenominator() {
        EditRow text = edits(
                        edit -> edit.ocr() != null && scorer.failed(edit, "").ocrNes() != null)
                .get(0);
        assertThat(scorer.score(text, new Raster(4, 3, new int[12])).ocrNes()).isZero();
        ScoreRow failed = scorer.failed(edits(edit -> edit.orderDecoy() != null).get(0), "time-out");
        assertThat(failed.replied()).isFalse();
        assertThat(failed.miou()).isZero();
        assertThat(failed.order()).isEqualTo("not made");
        assertThat(failed.ssimNoEdit()).isGreaterThan(50);
    }

    @Test
    void stretchingBackRecoversWhatTheCentreCropLoses() {
        EditRow edit = benchmark.edits().get(0);
        Raster stretched = ReferenceRow.parse("perfect@1184x880").orElseThrow().image(scorer, edit);
        ScoreRow cropped = scorer.score(edit, stretched);
        assertThat(List.of(cropped.width(), cropped.height())).containsExactly(1184, 880);
        assertThat(new EditScorer(benchmark, Normalisation.STRETCH)
                        .score(edit, stretched)
                        .miou())
                .isGreaterThan(cropped.miou());
    }

    @Test
    void theMapTellsRightMissedAndWrongPixelsApart() {
        var white = painted(new Raster(20, 20, new int[400]), Support.rectangle(0, 0, 20, 20), -1);
        var reference = painted(white, Support.rectangle(1, 1, 3, 2), 0xff000000);
        var prediction = painted(white, Support.rectangle(2, 1, 4, 2), 0xff000000);
        Raster map = ChartLayers.score(white, reference, prediction).map();
        assertThat(List.of(map.at(1, 1), map.at(2, 1), map.at(3, 1), map.at(4, 1)))
                .containsExactly(0xfff0b400, 0xff009e73, 0xffb0187c, -1);
    }

    private static List<EditRow> edits(Predicate<EditRow> test) {
        var edits = benchmark.edits().stream()
                .filter(edit -> edit.variant() == 0)
                .filter(test)
                .toList();
        assertThat(edits).isNotEmpty();
        return edits;
    }

    private static double kept(
            List<EditRow> edits, Function<ScoreRow, String> outcome, Function<EditRow, Raster> editor) {
        return edits.stream()
                .mapToInt(edit -> "kept".equals(outcome.apply(scorer.score(edit, editor.apply(edit)))) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private static Raster image(String file) {
        return Images.read(benchmark.file(file));
    }

    private static Raster painted(Raster image, Support where, int colour) {
        int[] pixels = image.pixels().clone();
        where.forEach((x, y) -> pixels[y * image.width() + x] = colour);
        return new Raster(image.width(), image.height(), pixels);
    }

    private static Raster degraded(Raster image) {
        var larger = new BufferedImage(1152, 864, BufferedImage.TYPE_INT_RGB);
        larger.getRaster()
                .setDataElements(
                        0,
                        0,
                        1152,
                        864,
                        Resampling.BICUBIC.resize(image, 1152, 864).pixels());
        var jpeg = new ByteArrayOutputStream();
        try {
            ImageIO.write(larger, "jpeg", jpeg);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Images.decode(jpeg.toByteArray());
    }
}
