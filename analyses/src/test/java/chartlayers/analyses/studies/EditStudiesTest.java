package chartlayers.analyses.studies;

import static chartlayers.analyses.studies.Studies.*;
import static chartlayers.analyses.studies.Synthetic.number;
import static chartlayers.analyses.studies.Synthetic.scored;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.ScoreRow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditStudiesTest {
    private Synthetic made;

    @BeforeEach
    void makeBenchmark(@TempDir Path folder) {
        made = Synthetic.ofCharts(folder, 40);
    }

    @Test
    void editorsComeWithTheStoredReferenceRowsOfTheirSize() {
        made.edit("no-edit", edit -> scored(edit, 1, "not made", 100.0), "baseline=true");
        made.edit("perfect@640x480", edit -> scored(edit, 40, "kept", 100.0), "baseline=true");
        made.edit("perfect@64x48", edit -> scored(edit, 2, "kept", 0.0), "baseline=true");
        var editor = made.edit("e", edit -> scored(edit, edit.matched() == null ? 10 : 50, "kept", 0.0));
        Study study = editors(editor);
        assertThat(study.table().stringColumn("run").asList())
                .containsExactly("e", "perfect@640x480 (baseline)", "no-edit (baseline)");
        assertThat(study.notes()).anyMatch(note -> note.endsWith("editors no-edit@640x480."));
        assertThat(study.row("e").estimate("mIoU")).isEqualTo(editor.miou());
        assertThat(study.row("e").estimate("local").value()).isEqualTo(10);
        assertThat(pixelScores(editor).row("e").estimate("SSIM gain").value()).isEqualTo(-15);
        assertThat(editors(editor.family("binding")).table().intColumn("miou_n").asList())
                .containsOnly(40);
    }

    @Test
    void alwaysPaintingOnTopScoresFiftyHoweverOftenTheTargetIsInFront() {
        Study study = relationsKept(made.edit(
                "e", edit -> scored(edit, 5, Boolean.TRUE.equals(edit.targetInFront()) ? "kept" : "broken", 0.0)));
        assertThat(study.row("order, in front").number("n")).isEqualTo(30);
        assertThat(study.row("order, behind").estimate("broken").value()).isEqualTo(100);
        assertThat(study.row("order, mean").estimate("kept").value()).isEqualTo(50);
        assertThat(study.row("binding").estimate("kept").value()).isZero();
    }

    @Test
    void failedRequestsStayInEveryDenominator() {
        var editor = made.edit(
                "e",
                edit -> number(edit.chart()) < 10
                        ? new ScoreRow(
                                edit.id(),
                                Result.failed("500"),
                                0,
                                0,
                                0,
                                0,
                                0,
                                0.0,
                                0.0,
                                null,
                                null,
                                null,
                                null,
                                null,
                                null)
                        : scored(edit, 100, "kept", number(edit.chart()) < 30 ? Double.valueOf(100) : null));
        assertThat(editors(editor).row("e").estimate("mIoU").value()).isEqualTo(75);
        assertThat(editors(editor).row("e").number("failed")).isEqualTo(40);
        assertThat(relationsKept(editor).row("binding").estimate("not made").value())
                .isEqualTo(25);
        StudyRow text = ocrScores(editor).row("kept");
        assertThat(text.number("text edits")).isEqualTo(40);
        assertThat(text.number("n")).isEqualTo(30);
        assertThat(text.estimate("exact").value()).isEqualTo(2000.0 / 30);
    }

    @Test
    void areaAndMatchedEditsSeparateSizeFromStructure() {
        var editor = made.edit(
                "e", edit -> scored(edit, number(edit.chart()) + (edit.matched() == null ? 0 : 6), "kept", 0.0));
        assertThat(changedArea(editor).row("Q4: 130 to 139").estimate("binding").value())
                .isEqualTo(34.5);
        assertThat(breakdown("subtype", editor).row("recolour").number("n")).isEqualTo(40);
        assertThat(matchedEdits(editor).row("visibility").estimate("difference").value())
                .isEqualTo(-6);
        assertThat(matchedEdits(editor).row("binding").estimate("difference").hasData())
                .isFalse();
        assertThat(editor.best(1).edits().get(0).id()).isEqualTo("line-39/matched");
        assertThat(editor.worst(2).show().shown().get(0).pictures()).hasSize(2);
    }

    @Test
    void editsThatMissAHigherThresholdFallToAnotherFamily() {
        var editor = made.edit("e", edit -> scored(edit, edit.family().equals("visibility") ? 30 : 0, "kept", 0.0));
        var table = activePixelSweep(List.of(16, 36, 99), editor).table();
        assertThat(table.intColumn("visibility_n").asList()).containsExactly(40, 20, 0);
        assertThat(table.doubleColumn("local").asList()).containsExactly(0.0, 10.0, 15.0);
    }

    @Test
    void theWrongKindOfRunIsRefused() {
        var editor = made.edit("e", edit -> scored(edit, 1, "kept", 0.0));
        assertThatThrownBy(() -> accuracy(editor)).hasMessageContaining("needs a run on questions");
        assertThatThrownBy(() -> compare(editor, made.guesser("m", 0.5))).hasMessageContaining("do not share a table");
    }
}
