package chartlayers.scenes.edits;

import static chartlayers.scenes.dsl.Dsl.*;
import static chartlayers.scenes.edits.Charts.*;
import static org.assertj.core.api.Assertions.assertThat;

import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.dsl.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A benchmark asks only for what someone with the image alone can find and do. */
class ProposalsTest {
    @Test
    void aSeriesIsNamedOnlyIfTheImageNamesIt() {
        assertThat(proposed(GROUPED.add(noLegend()), Subtype.RECOLOR_SERIES)).isEmpty();
        assertThat(proposed(COMBO.add(noLegend()), Subtype.RECOLOR_SERIES))
                .isNotEmpty()
                .allMatch(words -> words.matches("Change the color of the (bars|line) to .*"));
    }

    @Test
    void aBubbleIsTheLargestOrSmallestOnlyByAClearLead() {
        assertThat(proposed(BUBBLES, Subtype.RECOLOR_MARK))
                .isNotEmpty()
                .allMatch(words -> words.contains("the largest"));
    }

    @Test
    void aCategoryWhoseLabelIsThinnedOutIsNoTarget() {
        List<String> weeks =
                IntStream.rangeClosed(1, 60).mapToObj(week -> "Week " + week).toList();
        Scene scene = chart("Calls")
                .x("Week", weeks)
                .add(line(
                        "Cargo",
                        IntStream.range(0, 60)
                                .mapToDouble(week -> 20 + week % 7)
                                .toArray()));
        List<String> shown = scene.drawing().of(Kind.CATEGORY_LABEL).stream()
                .map(label -> Words.quoted(label.words()))
                .toList();
        assertThat(shown).hasSizeLessThan(30);
        assertThat(proposed(scene, Subtype.SET_VALUE))
                .isNotEmpty()
                .allMatch(words -> shown.stream().anyMatch(words::contains));
    }

    @Test
    void valuesAreLeftAloneWhereACalloutSpeaksOfThem() {
        assertThat(proposed(GROUPED.add(callout("Cargo", 3, "Peak")), Subtype.SET_VALUE))
                .isEmpty();
        assertThat(proposed(GROUPED, Subtype.SET_VALUE)).isNotEmpty();
    }

    @Test
    void sharesOfAWholeKeepTheirTotal() {
        Scene shares = chart("Fleet")
                .x("Port", "Hull", "Cork")
                .add(bars("Cargo", 60, 45), bars("Ferries", 40, 55))
                .stacked();
        for (Subtype subtype :
                List.of(Subtype.SET_VALUE, Subtype.SCALE_SERIES, Subtype.SWAP_VALUES, Subtype.REMOVE_SERIES)) {
            assertThat(proposed(shares, subtype)).isEmpty();
        }
        assertThat(proposed(shares, Subtype.TRANSFER_VALUE)).isNotEmpty();
    }

    @Test
    void anOutlineIsAskedForOnlyWhereAllOfItShows() {
        assertThat(proposed(STACKED, Subtype.OUTLINE)).isNotEmpty().allMatch(words -> words.contains("Ferries"));
    }

    @Test
    void aGridThatHardlyShowsIsNotRestyled() {
        Scene faint = GROUPED.withTheme(theme -> theme.gridColour(color("#f4f4f4")));
        assertThat(proposed(faint, Subtype.GRID_DASH)).isEmpty();
        assertThat(proposed(faint, Subtype.TOGGLE_GRID)).isEmpty();
        assertThat(proposed(GROUPED.withTheme(theme -> theme.gridColour(GREY)), Subtype.GRID_DASH))
                .isNotEmpty();
    }

    @Test
    void aBrokenGridIsOnlyMadeSolid() {
        Scene dashed = GROUPED.withTheme(theme -> theme.gridColour(GREY).gridDash(DASHED));
        assertThat(proposed(dashed, Subtype.GRID_DASH)).containsExactly("Make the grid lines solid.");
    }

    @Test
    void labelledBarsChangeWidthOnlyWhereTheirLabelsTrulyMove() {
        assertThat(proposed(STACKED, Subtype.BAR_WIDTH)).isEmpty();
        assertThat(proposed(GROUPED, Subtype.BAR_WIDTH)).isNotEmpty();
    }

    @Test
    void aNameThatOtherTextRepeatsIsNotChanged() {
        assertThat(proposed(GROUPED.add(subtitle("Cargo leads")), Subtype.RENAME_SERIES))
                .isNotEmpty()
                .noneMatch(words -> words.contains("Cargo"));
    }

    @Test
    void newAxisTitlesReadAsTitles() {
        assertThat(proposed(GROUPED, Subtype.REWORD))
                .anyMatch(words -> words.contains("\"Quarter\" with \"By quarter\""))
                .anyMatch(words -> words.contains("\"Ships\" with \"Reported ships\""));
    }
}
