package chartlayers.scenes.paradigms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Theme;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BriefTest {
    @Test
    void askingForMoreNamesThanThereAreIsRefusedWhateverTheDice() {
        var brief = new Brief(new Dice(0), Theme.DEFAULT, Topic.ALL.get(0), Map.of());
        assertThat(brief.categories(8, 8).names()).hasSize(8);
        assertThatThrownBy(() -> brief.categories(2, 9)).hasMessage("a brief has 1 to 8 categories, not 2 to 9");
        assertThatThrownBy(() -> brief.groups(2, 8)).hasMessage("a brief has 1 to 7 groups, not 2 to 8");
        assertThatThrownBy(() -> brief.periods(2, 13)).hasMessage("a brief has 1 to 12 periods, not 2 to 13");
    }
}
