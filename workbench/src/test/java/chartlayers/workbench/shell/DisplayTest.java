package chartlayers.workbench.shell;

import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.analyses.images.Images;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.shell.display.TextScreen;
import chartlayers.workbench.shell.display.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class DisplayTest {
    private static final User USER = new User();

    @BeforeAll
    static void declareAScene() {
        USER.types("""
                var scene = chart("Ships").x("Port", "Oslo", "Riga")
                    .add(bars("In", 32, 41), line("Plan", 20, 25).behind("In"))""");
    }

    private static View viewOf(String source) {
        USER.views.clear();
        USER.session.run(source);
        return USER.views.get(0);
    }

    private static Raster pixelsOf(String source) {
        return ((View.Picture) viewOf(source)).raster();
    }

    @Test
    void aSceneIsSavedWhereNoPictureCanBeShown() throws IOException {
        var lines = new ArrayList<String>();
        new TextScreen(lines::add, 80).show(viewOf("scene"));
        Path saved = Path.of(lines.get(0).replaceFirst(".*, saved as ", ""));
        assertThat(Images.read(saved)).isEqualTo(pixelsOf("scene.drawing()"));
        Files.delete(saved);
        Files.delete(saved.getParent());
    }

    @Test
    void picturesAreOpaqueAndListsOfThemStandSideBySide() {
        assertThat(pixelsOf("scene.drawing().transparent()").at(0, 0) >>> 24).isEqualTo(0xff);
        Raster strip = pixelsOf("List.of(scene, scene, scene)");
        assertThat(strip.width()).isGreaterThan(3 * strip.height());
    }

    @Test
    void aSceneThatCannotBeDrawnIsAnErrorAtItsLine() {
        assertThat(USER.isTold("scene.add(line(\"Late\", 1, 2).behind(\"Inn\"))"))
                .startsWith("Error: ")
                .contains("\"Inn\"", "^^^")
                .doesNotContain("chartlayers.");
    }

    @Test
    void elementsAndOverlapsAreTables() {
        assertThat(USER.types("scene.elements()"))
                .containsPattern("order +id +class +layer")
                .containsPattern("\\d+ +bar/In/Oslo +bar +data");
        assertThat(USER.types("scene.overlaps()")).containsPattern("bar/In/Oslo +line/Plan +\\d+");
    }

    @Test
    void aLongTableShowsItsEndsWithDecimalPointsInLine() {
        List<String> lines = USER.types("""
                        Table.create("Halves", tech.tablesaw.api.DoubleColumn.create(
                            "half", IntStream.range(0, 1000).mapToDouble(i -> i == 1 ? Double.NaN : i / 2.0)))""").lines().toList();
        assertThat(lines).startsWith("Halves", " half", "─────", "  0.0", "", "  1.0");
        assertThat(lines).endsWith("499.0", "499.5", "1,000 rows × 1 column").hasSize(25);
    }

    @Property(tries = 200, seed = "1")
    void aGridFitsTheScreenAndHoldsNoControlCharacter(
            @ForAll @Size(min = 1, max = 12)
                    List<@StringLength(max = 60) @Chars({'a', ' ', '日', '\n', '\033', '\r', '\t'}) String> cells,
            @ForAll @IntRange(min = 20, max = 150) int width) {
        var grid = new View.Grid(
                "",
                Collections.nCopies(cells.size(), "name"),
                Collections.nCopies(cells.size(), false),
                List.of(cells),
                "");
        for (String line : grid.text(width).split("\n", -1)) {
            assertThat(new AttributedString(line).columnLength()).isLessThanOrEqualTo(width);
            assertThat(line).doesNotContainPattern("\\p{Cc}");
        }
    }
}
