package chartlayers.analyses.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.report.Page.Finding;
import chartlayers.analyses.studies.Synthetic;
import chartlayers.scenes.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    @TempDir
    Path folder;

    private Synthetic made;

    @BeforeEach
    void makeBenchmark() {
        made = Synthetic.ofCharts(folder, 60);
    }

    private List<String> claims() {
        return Findings.of(ReportedRuns.of(made.benchmark, List.of())).stream()
                .map(Finding::claim)
                .toList();
    }

    @Test
    void findingsClaimOnlyWhatTheIntervalsAllow() {
        made.rightWhen("good", q -> !q.family().equals("visibility") || q.answer() == 0, "model=g");
        made.ask(
                "blind",
                q -> q.family().equals("attribution") ? Synthetic.answer(q, true) : Synthetic.chose(q, 0),
                "model=g",
                "condition=text-only");
        made.guesser("poor", 0.3);
        made.guesser("oracle", 1, "baseline=true");
        assertThat(claims())
                .containsExactly(
                        "good leads",
                        "Its lowest score is on visibility",
                        "It beats chance on named attribution questions without the image",
                        "On twin sets, which need the image, it is not above chance");
        made.rightWhen("rival", q -> !q.family().equals("visibility") || q.answer() == 1);
        assertThat(claims().get(0)).isEqualTo("good and rival cannot be told apart");
    }

    @Test
    void baselinesAloneAreNoFinding() throws IOException {
        assertThat(Files.readString(Report.write(made.benchmark))).contains("No model has been run");
        made.guesser("random", 0.9, "baseline=true");
        assertThat(claims()).containsExactly("No model has been run");
    }

    @Test
    void everyRunIsSampledAndItsRepliesStayText() throws IOException {
        String reply = "</script><img src=x><!-- \u2028";
        made.ask(
                "<b>",
                q -> Synthetic.number(q.chart()) == 7
                        ? Synthetic.replied(q, reply, null, false)
                        : Synthetic.answer(q, true));
        made.ask("begun", q -> Synthetic.number(q.chart()) == 59 ? Synthetic.answer(q, true) : null);
        made.ask("empty", q -> null);
        made.edit("editor", edit -> Synthetic.scored(edit, 10, "kept", 50.0));
        Files.writeString(made.guesser("damaged", 0.5).folder().path().resolve("results.arrow"), "x");

        String html = Files.readString(Report.write(made.benchmark));
        assertThat(html)
                .contains("&lt;b&gt;", "begun (unfinished: 5 of 300)", "could not be read", "measured on other charts")
                .doesNotContain("<b>", "<img src=x", "http://", "https://", ">NaN", "[NaN", "NaN%", folder.toString());
        var sample = Json.MAPPER.readTree(StringUtils.substringBetween(html, "application/json\">", "</script>"));
        assertThat(sample.findValuesAsText("reply")).contains(reply);
        assertThat(sample.get("runs").findValues("rows"))
                .filteredOn(rows -> !rows.isEmpty())
                .hasSize(3);
        assertThat(sample.get("questions").size())
                .isLessThan(made.benchmark.questions().size() / 2);
    }

    @Test
    void aDamagedDescriptionOrReferenceRowCostsOnlyItsOwnRun() throws IOException {
        made.edit("editor", edit -> Synthetic.scored(edit, 10, "kept", 50.0));
        var baseline = made.edit("no-edit", edit -> Synthetic.scored(edit, 5, "kept", 50.0), "baseline=true");
        Files.writeString(baseline.folder().path().resolve("results.arrow"), "x");
        Files.writeString(made.guesser("torn", 0.5).folder().path().resolve("run.json"), "{");

        assertThat(ReportedRuns.of(made.benchmark, List.of()).leftOut()).hasSize(2);
        assertThat(claims()).contains("editor reaches an mIoU of 10.0%", "Some runs could not be read");
    }

    @Test
    void onlyAReportIsReplaced() throws IOException {
        Path mine = Files.writeString(folder.resolve(Report.FILE), "my notes");
        assertThatThrownBy(() -> Report.write(made.benchmark)).hasMessageContaining("not a ChartLayers report");
        assertThat(mine).hasContent("my notes");
    }
}
