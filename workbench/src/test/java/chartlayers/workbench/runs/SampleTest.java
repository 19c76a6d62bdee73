package chartlayers.workbench.runs;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.analyses.store.Keyed;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SampleTest {
    record Thing(String id, String set, String kind) implements Keyed {}

    /** 300 single items of one kind, 60 of another, and 60 sets of four. */
    private static final List<Thing> THINGS = IntStream.range(0, 600)
            .mapToObj(i -> i < 360
                    ? new Thing("t" + i, "t" + i, i < 300 ? "common" : "rare")
                    : new Thing("t" + i, "set" + i / 4, "twin"))
            .toList();

    private static List<Thing> sample(int limit) {
        return Sample.of(THINGS, limit, Thing::set, List.of(Thing::kind));
    }

    @Property(seed = "1", tries = 40)
    void aSetIsNeverSplit(@ForAll @IntRange(min = 1, max = 700) int limit) {
        var taken = sample(limit);
        assertThat(taken).hasSizeBetween(Math.min(limit, 600) - 3, limit);
        assertThat(taken.stream()
                        .filter(thing -> thing.kind().equals("twin"))
                        .collect(groupingBy(Thing::set, counting()))
                        .values())
                .allMatch(size -> size == 4);
    }

    @Test
    void strataKeepTheirProportions() {
        assertThat(sample(100).stream().collect(groupingBy(Thing::kind, counting())))
                .containsEntry("common", 50L)
                .containsEntry("rare", 10L)
                .containsEntry("twin", 40L);
    }

    @Test
    void itIsNotTheHead() {
        assertThat(sample(100)).isEqualTo(sample(100)).anyMatch(thing -> THINGS.indexOf(thing) > 500);
        assertThat(sample(100).subList(0, 10)).isNotEqualTo(THINGS.subList(0, 10));
    }
}
