package chartlayers.workbench.loop;

import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.analyses.store.Result;
import chartlayers.workbench.loop.RunLoopTest.Done;
import chartlayers.workbench.loop.RunLoopTest.Work;
import java.lang.ref.WeakReference;
import java.util.List;
import org.junit.jupiter.api.Test;

class TallyTest {
    /** The journals hold the rows, and a second copy of a large benchmark's would fill the heap. */
    @Test
    void keepsNoRowThatItHasCounted() {
        try (var tally = new Tally<>(new Work(id -> null), List.of(), 1)) {
            WeakReference<Done> row = counted(tally);
            System.gc();
            assertThat(row.get()).isNull();
        }
    }

    private static WeakReference<Done> counted(Tally<Done> tally) {
        var row = new Done("a", Result.OK, "");
        tally.add(row);
        return new WeakReference<>(row);
    }
}
