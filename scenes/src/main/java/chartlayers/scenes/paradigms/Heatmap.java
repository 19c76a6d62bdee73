package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.cells;
import static chartlayers.scenes.dsl.Dsl.colorbar;
import static chartlayers.scenes.dsl.Dsl.noLegend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;

/** A total for each group and category, or each group and period, as a grid of colours. */
final class Heatmap {
    private Heatmap() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic.Measure total = brief.topic().total();
        Topic.Names rows = brief.groups(4, 7);
        boolean timed = dice.chance("timed", 0.3);
        Topic.Names columns = timed ? brief.periods(6, 12) : brief.categories(4, 8);
        List<Series> series = brief.each(
                rows,
                (name, own) -> cells(
                        name,
                        timed ? Samples.trend(own, total, columns.size()) : Samples.level(own, total, columns.size())));
        return brief.totals(columns)
                .y(dice.chance("y title", 0.7) ? rows.title() : "")
                .add(brief.labelled(series, 0.65))
                .add(noLegend(), colorbar(total.label()));
    }
}
