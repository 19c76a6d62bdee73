package chartlayers.analyses.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.statistics.Estimate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    @TempDir
    Path folder;

    private static Study named(String name) {
        return Study.titled("Title")
                .add(StudyRow.of("run", name).with("score", new Estimate(61.46, 51.2, 70.9, 96, 80)))
                .build();
    }

    @Test
    void namesStayTextInEveryFormat() {
        assertThat(named("<script>&").html()).contains("&lt;script&gt;&amp;").doesNotContain("<script>");
        assertThat(named("[a]_50%\\input{x}").latex())
                .contains("{[}a]\\_50\\%\\textbackslash{}input\\{x\\} & 61.5 \\\\");
        assertThat(named("a|b\n<i>").markdown()).contains("| a\\|b \\<i\\> | 61.5 [51.2, 70.9] n=96 |");
        assertThat(named("=1+1").csv()).contains("'=1+1");
        assertThat(named("a\u001b[2J").toString()).doesNotContain("\u001b");
    }

    @Test
    void numbersIgnoreTheLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(named("m").toString()).contains("61.5 [51.2, 70.9]");
            assertThat(named("m").table().print()).contains("61.5");
            assertThat(named("m").csv().lines())
                    .containsExactly("run,score,score_low,score_high,score_n", "m,61.46,51.2,70.9,96");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aPlotIsSavedAsPngOrSvgAndDrawsEachSeries() throws Exception {
        var made = Synthetic.ofCharts(folder.resolve("bench"), 40);
        var seen = made.guesser("$x^ <b>", 0.8, "model=m");
        var blind = made.guesser("blind", 0.4, "model=m", "condition=text-only");
        for (Study study : new Study[] {Studies.textOnlyControl(seen, blind), Studies.overlapSweep(seen, blind)}) {
            var image = Images.read(study.save(folder.resolve("plot.png").toString()));
            assertThat(image.height()).isEqualTo(2 * study.plot().height());
            int[] belowLegend = Arrays.copyOfRange(image.pixels(), 160 * image.width(), image.pixels().length);
            assertThat(Arrays.stream(belowLegend).distinct()).contains(0xff0072b2, 0xffd55e00);
            var svg = DocumentBuilderFactory.newInstance();
            svg.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            var file = study.save(folder.resolve("plot.svg").toString()).toFile();
            assertThat(svg.newDocumentBuilder()
                            .parse(file)
                            .getElementsByTagName("path")
                            .getLength())
                    .isGreaterThan(20);
        }
    }

    @Test
    void theEndingChoosesTheFormat() throws IOException {
        assertThat(Files.readString(named("m").save(folder.resolve("t.TEX").toString())))
                .startsWith("\\begin{table}");
        assertThatThrownBy(() -> named("m").save(folder.resolve("t.xlsx").toString()))
                .hasMessageContaining(".csv, .md");
        assertThatThrownBy(() -> named("m").plot()).hasMessageContaining("no plot");
    }

    @Test
    void latexHoldsNothingThatPdfLatexStopsAtOrSetsAsAnotherSign() {
        assertThat(named("e\u0301 −1×Δλ a--b `\"日").latex())
                .contains("é $-$1×$\\Delta$$\\lambda$ a-{}-b \\textasciigrave{}\\texttt{\\char34}"
                        + "\\ifdefined\\Umathchar{}日\\else{[U+65E5]}\\fi{} & 61.5");
        assertThat(named("x".repeat(40)).latex())
                .contains("\\parbox[t]{18em}{\\raggedright xxxxxxxxxxxx\\allowbreak{}x");
    }

    @Test
    void aLongLatexTableGoesOnInAnotherThatNamesItsFirstRow() {
        var study = Study.titled("Long");
        for (int row = 0; row < 30; row++) {
            study.add(StudyRow.of("run", "model").with("n", row).with("score", new Estimate(-1, -2, 0, 9, 9)));
        }
        assertThat(study.build().latex())
                .containsSubsequence(
                        "model & 0 & $-$1.0",
                        "\n & 17 & ",
                        "\\caption{Long, continued.}",
                        "model & 18 & ",
                        "\n & 29 & ");
    }

    @Test
    void textIsWholeUnlessItIsFittedToAScreen() {
        Study study = named("日本" + "x".repeat(200));
        assertThat(study.toString()).contains("x".repeat(200));
        assertThat(study.printout().text(40).lines())
                .containsExactly(
                        "Title",
                        "run" + " ".repeat(32) + "score",
                        "─".repeat(26) + "  " + "─".repeat(12),
                        "日本" + "x".repeat(21) + "…" + " ".repeat(10) + "61.5",
                        " ".repeat(28) + "[51.2, 70.9]",
                        " ".repeat(36) + "n=96");
    }

    @Test
    void groupsOfYourOwnMayHaveAnyName() {
        var run = Synthetic.ofCharts(folder.resolve("bench"), 12).guesser("m", 0.5);
        assertThat(Studies.answersBy("Run", answer -> "x", run).table().columnNames())
                .startsWith("run", "style", "group");
        assertThat(Studies.answersBy("style", answer -> "x", run).table().columnNames())
                .startsWith("run", "style", "own_style");
        assertThat(Studies.breakdown("Style", run).table().columnNames()).startsWith("run", "style", "n");
    }
}
