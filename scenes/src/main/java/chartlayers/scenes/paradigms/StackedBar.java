package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.bars;
import static chartlayers.scenes.dsl.Dsl.legend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;

/** Totals in stacks, upright or on their side. */
final class StackedBar {
    private StackedBar() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic.Measure total = brief.topic().total();
        Topic.Names groups = brief.groups(2, 5);
        boolean timed = dice.chance("timed", 0.3);
        Topic.Names axis = timed ? brief.periods(4, 9) : brief.categories(4, 7);
        boolean upright = timed || dice.chance("upright", 0.65);
        boolean parted = dice.chance("parted", 0.5);
        List<Series> series = brief.each(
                groups,
                (name, own) -> bars(
                                name,
                                timed ? Samples.trend(own, total, axis.size()) : Samples.level(own, total, axis.size()))
                        .edge(brief.theme().ground(), parted ? 2 : 0));
        series = brief.labelled(series, 0.65);
        Scene scene = brief.reaching(brief.totals(axis), total.label(), Samples.highestSum(series))
                .stacked()
                .add(series)
                .add(brief.reference(
                        total,
                        0,
                        Samples.highestSum(series),
                        upright && series.get(0).labels().isEmpty() ? 0.6 : 0))
                .add(legend(RIGHT).titled(groups.title()));
        return upright ? scene : scene.horizontal();
    }
}
