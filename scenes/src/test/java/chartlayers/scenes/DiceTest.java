package chartlayers.scenes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void neighbouringSeedsGiveFairCoins() {
        long heads = IntStream.range(0, 2800)
                .filter(n -> new Dice(n).chance("coin", 0.5))
                .count();
        assertThat(heads).isBetween(1300L, 1500L);
    }

    @Test
    void whereANameEndsMatters() {
        assertThat(new Dice(0).of("ab", "c")).isNotEqualTo(new Dice(0).of("a", "bc"));
    }

    @Test
    void aRangeMayBeAsWideAsAnIntButNotEmpty() {
        assertThat(IntStream.range(0, 50).map(seed -> new Dice(seed).between("n", 0, Integer.MAX_VALUE)))
                .allMatch(n -> n >= 0);
        assertThatThrownBy(() -> new Dice(0).between("n", 9, 1))
                .isInstanceOf(InputException.class)
                .hasMessage("the choice \"n\" cannot be from 9 to 1");
        assertThatThrownBy(() -> new Dice(0).pick("n", List.of()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("no options");
    }

    @Property(seed = "1", tries = 100)
    void aShuffleKeepsEveryItem(@ForAll long seed, @ForAll List<Integer> items) {
        assertThat(new Dice(seed).shuffled("order", items)).containsExactlyInAnyOrderElementsOf(items);
    }
}
