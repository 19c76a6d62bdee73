package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.bars;
import static chartlayers.scenes.dsl.Dsl.legend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;

/** Totals as wedges around a centre, one group alone or several stacked outwards. */
final class Rose {
    private Rose() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic.Measure total = brief.topic().total();
        Topic.Names groups = brief.groups(dice.chance("several", 0.4) ? 2 : 1, 3);
        Topic.Names axis = dice.chance("timed", 0.25) ? brief.periods(8, 12) : brief.categories(5, 8);
        List<Series> series = brief.each(
                groups,
                (name, own) -> bars(name, Samples.level(own, total, axis.size()))
                        .alpha(dice.between("opacity", 17, 20) / 20.0)
                        .edge(brief.theme().ground(), 1.5));
        Scene scene = brief.totals(axis)
                .y(total.label())
                .polar()
                .add(brief.labelled(series, 0.6))
                .add(legend(RIGHT).titled(groups.title()));
        return groups.size() > 1 ? scene.stacked() : scene;
    }
}
