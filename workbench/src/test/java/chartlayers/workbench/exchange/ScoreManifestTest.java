package chartlayers.workbench.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.images.Resampling;
import chartlayers.analyses.tables.UserTables;
import chartlayers.scenes.InputException;
import chartlayers.workbench.cli.Commands;
import chartlayers.workbench.loop.Schedule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreManifestTest {
    private static final Path CASES = Path.of("src/test/resources/edits");
    private static final String HEADER = "id,input,reference,prediction\n";

    @TempDir
    Path folder;

    @BeforeEach
    void copyOnePair() throws IOException {
        Files.copy(CASES.resolve("charts/0.png"), folder.resolve("in.png"));
        Files.copy(CASES.resolve("charts/0-edited.png"), folder.resolve("ref.png"));
    }

    @Test
    void agreesWithThePythonScorerOnEveryCase() {
        Path out = folder.resolve("scores.csv");
        assertThat(Commands.execute("score", CASES + "/manifest.csv", "--out", out.toString()))
                .isZero();
        var ours = UserTables.read(out);
        var expected = UserTables.read(CASES.resolve("expected.csv"));
        assertThat(ours.columnNames()).isEqualTo(expected.columnNames());
        assertThat(ours.column("id").asList()).isEqualTo(expected.column("id").asList());
        for (var scores : expected.numberColumns()) {
            assertThat(ours.numberColumn(scores.name()).asDoubleArray())
                    .as(scores.name())
                    .containsExactly(scores.asDoubleArray(), within(0.005));
        }
        assertThat(folder.toFile().list()).containsOnly("in.png", "ref.png", "scores.csv");
    }

    @Test
    void oneMessageNamesEveryOffenderAndNothingIsWritten() throws IOException {
        byte[] jpeg = Files.readAllBytes(CASES.resolve("predictions/jpeg.jpg"));
        Files.write(folder.resolve("cut.jpg"), Arrays.copyOf(jpeg, jpeg.length - 100));
        Files.writeString(folder.resolve("page.png"), "<html>");
        Files.copy(CASES.resolve("predictions/larger.png"), folder.resolve("large.png"));
        Path manifest = manifest(HEADER + """
                fine,in.png,ref.png,ref.png
                gone,in.png,ref.png,gone.png
                cut,in.png,ref.png,cut.jpg
                both,page.png,ref.png,cut.jpg
                fine,in.png,ref.png,in.png
                sized,in.png,large.png,ref.png
                same,in.png,in.png,ref.png
                blank,in.png,,ref.png
                """);
        assertThatThrownBy(() -> ScoreManifest.of(manifest).scoreTo(folder.resolve("scores.csv")))
                .isInstanceOf(InputException.class)
                .message()
                .contains("these 8 faults")
                .containsPattern("gone: .*gone.png: the file is missing")
                .containsPattern("cut: .*cut.jpg: the image is cut off")
                .containsPattern("both: input .*page.png: it is not a PNG")
                .containsPattern("both: prediction .*cut.jpg")
                .containsPattern("fine: .*line 6: the id is repeated from line 2")
                .containsPattern("sized: .*large.png: the reference is \\d+x\\d+, but its input is 409x307")
                .containsPattern("same: .*in.png: the reference is equal to its input")
                .containsPattern("blank: .*line 9: the reference cell is empty");
        assertThat(folder.toFile().list()).noneMatch(name -> name.contains("scores"));
    }

    @Test
    void readsAManifestAsASpreadsheetSavesIt() throws IOException {
        var clean = ScoreManifest.of(manifest(HEADER + "=a,in.png,ref.png,in.png\n"))
                .score();
        var saved = manifest(
                "\ufeffMy edits;;;\r\n\r\nPrediction;ID;Input;Reference\r\nin.png;=a;.\\in.png;ref.png\r\n;;;\r\n");
        assertThat(ScoreManifest.of(saved).score()).isEqualTo(clean);
        assertThat(clean.csv()).contains("\n'=a,");
        assertThat(clean.mean().preservationAccuracy()).isEqualTo(100);
    }

    @Test
    void stretchingBackUndoesAStretch() throws IOException {
        Resampling.LANCZOS
                .resize(Images.read(folder.resolve("ref.png")), 800, 800)
                .save(folder + "/square.png");
        var rows = ScoreManifest.of(manifest(HEADER + "a,in.png,ref.png,square.png\n"));
        assertThat(rows.stretched().score().mean().ssim()).isGreaterThan(99);
        assertThat(rows.score().mean().ssim()).isLessThan(90);
    }

    @Test
    void overwritesOnlyEarlierScores() throws IOException {
        Path manifest = manifest(HEADER + "a,in.png,ref.png,ref.png\n");
        for (Path out : new Path[] {
            manifest, folder.resolve("./ref.png"), Files.writeString(folder.resolve("replies.csv"), "id,response\n")
        }) {
            assertThatThrownBy(() -> ScoreManifest.of(manifest).scoreTo(out)).hasMessageContaining("would overwrite");
        }
        Path scores = folder.resolve("scores.csv");
        ScoreManifest.of(manifest).scoreTo(scores);
        ScoreManifest.of(manifest(HEADER + "later,in.png,ref.png,in.png\n")).scoreTo(scores);
        assertThat(scores).content().contains("later,");
    }

    @Test
    void aCallThatFailsLeavesNoWorkBehind() throws IOException {
        var rows = ScoreManifest.of(manifest(HEADER + "a,in.png,ref.png,ref.png\n"));
        assertThatThrownBy(rows.on(Schedule.DEFAULT.withMaster("not a URL"))::score)
                .hasMessageMatching("(?is).*(spark|master).*");
        assertThat(folder.toFile().list()).containsOnly("in.png", "ref.png", "manifest.csv");
    }

    private Path manifest(String text) throws IOException {
        return Files.writeString(folder.resolve("manifest.csv"), text);
    }
}
