package chartlayers.workbench.progress;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PaceTest {
    private static final long MINUTE = 60_000_000_000L;

    @Test
    void aResumedRunCountsOnlyItsOwnItemsTowardTheRate() {
        assertThat(new Pace(Progress.Unit.ITEMS, 100, 1000, 0).describe(110, MINUTE))
                .isEqualTo("110/1,000, 6.0 s each, 1:29:00 left");
    }

    @Test
    void aFinishedDownloadSaysHowLongItTook() {
        assertThat(new Pace(Progress.Unit.BYTES, 0, 120_000_000, 0).describe(120_000_000, MINUTE))
                .isEqualTo("120.0/120.0 MB, 2.0 MB/s, took 1:00");
    }
}
