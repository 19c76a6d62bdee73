package chartlayers.analyses.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.analyses.studies.Synthetic;
import chartlayers.scenes.InputException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ItemTableTest {
    @TempDir
    Path folder;

    @Test
    void runsHoldNoCopiesOfTheirItemsIds() {
        var made = Synthetic.ofCharts(folder, 4);
        made.guesser("model", 0.5);
        made.edit("editor", edit -> Synthetic.scored(edit, 10, "kept", 50.0));
        assertThat(Run.all(BenchmarkFolder.open(made.benchmark.path())))
                .hasSize(2)
                .allSatisfy(run -> assertThat(run.outcomes())
                        .isNotEmpty()
                        .allSatisfy(one -> assertThat(one.result().id())
                                .isSameAs(one.item().id())));
    }

    @Test
    void aRepeatedItemIsNamed() {
        var made = Synthetic.ofCharts(folder, 4);
        made.guesser("model", 0.5);
        QuestionRow first = made.benchmark.questions().get(0);
        Path path = made.benchmark.path();
        StoredFiles.publishRows(path.resolve(BenchmarkFolder.QUESTIONS), QuestionRow.class, List.of(first, first));
        assertThatThrownBy(() -> Run.all(BenchmarkFolder.open(path)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("questions.arrow", first.id(), "repeated");
    }
}
