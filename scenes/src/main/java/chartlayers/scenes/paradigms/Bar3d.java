package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.bars;
import static chartlayers.scenes.dsl.Dsl.legend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;

/** Totals as blocks on a floor, a row for each group. The more they overlap, the taller the front rows are. */
final class Bar3d {
    private Bar3d() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic.Measure total = brief.topic().total();
        Topic.Names groups = brief.groups(2, 4);
        Topic.Names axis = dice.chance("timed", 0.3) ? brief.periods(4, 5) : brief.categories(3, 5);
        double overlap = brief.setting(Paradigm.OVERLAP, 0.15, 0.6);
        boolean named = dice.chance("named", 0.4);
        List<Series> series = brief.each(groups, (name, own) -> {
            double back = (groups.names().indexOf(name) + 1.0) / groups.size();
            double tallest = overlap + (1 - overlap) * back * back;
            Series bars = bars(
                            name, Samples.of(axis.size(), i -> total.at(tallest * own.uniform("value " + i, 0.4, 1))))
                    .width(1);
            bars = back == 1 && dice.chance("labelled", 0.5) ? bars.labelled() : bars;
            return named ? bars.named() : bars;
        });
        return brief.totals(axis)
                .y(total.label())
                .projected()
                .add(series)
                .add(legend(RIGHT).titled(groups.title()));
    }
}
