package chartlayers.workbench;

import static chartlayers.workbench.ChartLayers.editor;
import static chartlayers.workbench.ChartLayers.generate;
import static chartlayers.workbench.ChartLayers.vlm;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.analyses.images.Resampling;
import chartlayers.analyses.report.Report;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.studies.Studies;
import chartlayers.analyses.studies.Study;
import chartlayers.analyses.studies.StudyRow;
import chartlayers.scenes.edits.EditFamily;
import chartlayers.workbench.charxiv.Charxiv;
import chartlayers.workbench.runs.Benchmark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The studies that depend on what generating and running really store. */
class StudiesOnChartsTest {
    @TempDir
    static Path folder;

    private static Benchmark bench;

    @BeforeAll
    static void generateOneChart() {
        bench = generate(folder.resolve("bench").toString())
                .paradigms("area")
                .chartsPerParadigm(1)
                .write();
    }

    @Test
    void anEditorGetsItsReferenceRowsAndStretchingBackUndoesTheCrop() {
        var run = bench.test()
                .limit(2)
                .edit(editor("wider", (image, instruction) -> Resampling.LANCZOS.resize(image, 1184, 880)));
        assertThat(Studies.editors(run).table().stringColumn("run").asList())
                .containsExactlyInAnyOrder(
                        "wider", "no-edit (baseline)", "no-edit@1184x880 (baseline)", "perfect@1184x880 (baseline)");
        Study study = Studies.stretchedBack(run).only("all");
        assertThat(study.row("no-edit (baseline)").estimate("difference").value())
                .isZero();
        assertThat(study.row("perfect@1184x880 (baseline)")
                        .estimate("difference")
                        .value())
                .isPositive();

        StudyRow swept = Studies.activePixelSweep(List.of(EditFamily.OVERLAP_ACTIVE), run)
                .row("wider");
        for (String family : List.of("local", "binding", "visibility")) {
            assertThat(swept.estimate(family))
                    .isEqualTo(Studies.editors(run).row("wider").estimate(family));
        }
    }

    @Test
    void importedRepliesArePairedWithTheirControl() {
        var questions = bench.test().questions();
        var seen = bench.test()
                .replies(
                        "elsewhere",
                        questions.stream()
                                .collect(toMap(q -> q.id(), q -> q.choices().get(q.answer()))));
        var blind =
                bench.test().textOnly().replies("elsewhere", questions.stream().collect(toMap(q -> q.id(), q -> "")));
        Study study = Studies.textOnlyControl(seen, blind, bench.test().ask(vlm("first")));
        assertThat(study.row("named", "attribution").estimate("difference").value())
                .isEqualTo(100);
        assertThat(study.toString()).doesNotContain("different models");
    }

    @Test
    void charxivStandsBesideTheSameModelsLayerScores() throws IOException {
        var model = vlm("same", prompt -> "A");
        bench.test().ask(model);
        String out = folder.resolve("charxiv").toString();
        Charxiv.standIn(folder.resolve("data").toString());
        var charxiv = Charxiv.open(folder.resolve("data").toString());
        charxiv.descriptive().ask(model, out);
        charxiv.judge(out, vlm("lenient", prompt -> "{\"extracted_answer\": \"A\", \"score\": 1}"));

        String html =
                Files.readString(Report.write(bench.folder(), folder.resolve("page.html"), List.of(Path.of(out))));
        assertThat(StringUtils.substringBetween(html, "CharXiv and layer accuracy", "</table>")
                        .replaceAll("(\\s*<[^>]*>\\s*)+", "|"))
                .contains("|same|descriptive|lenient|100.0|", "|floor|")
                .doesNotContain("|none|");
    }

    @Test
    void aModelKeepsItsNameInTablesThoughItsFolderCannot() {
        var seen = bench.test().ask(vlm("Größe", prompt -> "A"));
        var blind = bench.test().textOnly().ask(vlm("Größe", prompt -> "A"));
        var chinese = bench.test().ask(vlm("千问", prompt -> "A"));
        assertThat(Stream.of(seen, blind, chinese).map(Run::label)).containsExactly("Größe", "Größe-text-only", "千问");
        assertThat(bench.test().limit(2).ask(vlm("Größe", prompt -> "A")).label())
                .matches("Größe-\\p{XDigit}{8}");
    }
}
