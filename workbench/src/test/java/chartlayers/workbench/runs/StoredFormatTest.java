package chartlayers.workbench.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.scoring.EditScorer;
import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.scenes.InputException;
import chartlayers.scenes.colour.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What users stored opens whole in every later release. Never write {@code format-1} again; add a folder beside it. */
class StoredFormatTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copy() throws IOException {
        PathUtils.copyDirectory(Path.of("src/test/resources/format-1"), folder);
    }

    @Test
    void itsTablesAndRunsOpenWhole() {
        var bench = Benchmark.open(folder);
        assertThat(bench.folder().questions()).extracting(QuestionRow::answer).containsExactly(0, 0, 0, 1, 0);
        assertThat(bench.folder().edits())
                .hasSize(23)
                .allSatisfy(edit -> assertThat(folder.resolve(edit.reference())).exists());
        assertThat(bench.runs()).hasSize(5).allMatch(Run::finished);
        assertThat(bench.questionRun("guess").results())
                .extracting(AnswerRow::correct)
                .containsExactly(false, false, true, true, true);
        assertThat(bench.questionRun("guess").info().tags()).containsEntry("step", "7");
        assertThat(bench.report()).content().contains("guess", "lazy");
    }

    @Test
    void itsImagesScoreAsTheyDid() {
        var bench = Benchmark.open(folder);
        var run = bench.editRun("lazy");
        assertThat(run.size()).isEqualTo(3);
        for (int i = 0; i < run.size(); i++) {
            assertThat(new EditScorer(bench.folder()).rescore(run, i).miou())
                    .isCloseTo(run.results().get(i).miou(), within(0.01));
        }
    }

    @Test
    void itsScenesAndTwinsAreDrawnAsTheyWere() {
        var bench = Benchmark.open(folder).folder();
        for (QuestionRow question : bench.questions()) {
            int[] stored = Images.read(bench.file(question.image())).pixels();
            int[] drawn = StoredCharts.image(bench, question).pixels();
            // The joins of strokes differ a little between JDKs.
            assertThat(IntStream.range(0, stored.length).filter(i -> Lab.distance(stored[i], drawn[i]) > 5))
                    .hasSizeLessThan(50);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"manifest.json", "runs/guess/run.json"})
    void aNewerFormatIsRefusedByName(String name) throws IOException {
        Path file = folder.resolve(name);
        Files.writeString(file, Files.readString(file).replace("\"format\" : 1", "\"format\" : 99"));
        assertThatThrownBy(() -> Benchmark.open(folder).runs())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(file + " has format version 99");
    }

    @Test
    void noStoredPathLeadsOutsideTheFolder(@TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), elsewhere);
        var bench = Benchmark.open(folder).folder();
        for (String path : new String[] {"../x.png", elsewhere.toString(), "link", "link/new.png"}) {
            assertThatThrownBy(() -> bench.file(path)).hasMessageContaining("leads outside");
        }
    }
}
