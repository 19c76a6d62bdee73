package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.bars;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.line;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;

/** Bars side by side: totals, changes either side of zero, or totals with a line that runs in front of them or behind. */
final class GroupedBar {
    private GroupedBar() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        double sort = dice.uniform("sort", 0, 1);
        boolean upright = sort < 0.35 || dice.chance("upright", 0.75);
        Scene scene = sort < 0.35 ? withLine(brief) : sort < 0.47 ? changes(brief) : totals(brief, upright);
        return (upright ? scene : scene.horizontal())
                .add(legend(RIGHT).titled(brief.topic().groups().title()));
    }

    private static Scene totals(Brief brief, boolean upright) {
        Topic.Measure total = brief.topic().total();
        Topic.Names groups = brief.groups(2, 4);
        Topic.Names axis = brief.categories(3, groups.size() > 3 ? 4 : 6);
        List<Series> series = brief.labelled(
                brief.each(groups, (name, dice) -> bars(name, Samples.level(dice, total, axis.size()))), 0.7);
        return brief.reaching(brief.totals(axis), total.label(), Samples.highest(series))
                .add(series)
                .add(brief.peak(series, 0.5))
                .add(brief.reference(
                        total,
                        0,
                        Samples.highest(series),
                        upright && series.get(0).labels().isEmpty() ? 0.6 : 0));
    }

    private static Scene changes(Brief brief) {
        Topic.Names axis = brief.categories(4, 5);
        String total = brief.topic().total().name();
        List<Series> series = brief.each(
                brief.groups(2, 3),
                (name, dice) -> bars(
                        name,
                        Samples.of(
                                axis.size(),
                                i -> Numbers.rounded(
                                        dice.uniform("change " + i, 1.5, 14)
                                                * (dice.chance("falls " + i, 0.35) ? -1 : 1),
                                        1))));
        return brief.titled(
                        "change in " + total + ", " + (brief.year() - 1) + " to " + brief.year(),
                        brief.topic().subject() + ": gains and losses")
                .x(axis.title(), axis.names())
                .y("Change in " + total + " (%)")
                .add(brief.labelled(series, 0.7));
    }

    private static Scene withLine(Brief brief) {
        Dice dice = brief.dice();
        Topic.Measure total = brief.topic().total();
        Topic.Names groups = brief.groups(2, dice.chance("three", 0.5) ? 3 : 2);
        Topic.Names axis = brief.periods(5, groups.size() > 2 ? 6 : 8);
        Topic.Measure tall = total.part(0.4, 1);
        Topic.Measure middling = total.part(0.1, 0.7);
        String lined = groups.size() > 1 ? dice.pick("lined", groups.names()) : "";
        boolean labelled = dice.chance("labelled", 0.6);
        boolean inFront = dice.chance("in front", 0.5);
        List<String> barred =
                groups.names().stream().filter(name -> !name.equals(lined)).toList();
        List<Series> series = brief.each(groups, (name, own) -> {
            if (name.equals(lined)) {
                Series line =
                        line(name, Samples.trend(own, middling, axis.size())).width(dice.between("width", 4, 6));
                return inFront ? line : line.behind(barred.get(0));
            }
            Series bars = bars(name, Samples.level(own, tall, axis.size()));
            int next = barred.indexOf(name) + 1;
            bars = next < barred.size()
                    ? bars.behind(barred.get(next))
                    : inFront && !lined.isEmpty() ? bars.behind(lined) : bars;
            return labelled ? bars.labelled() : bars;
        });
        return brief.reaching(brief.totals(axis), total.label(), Samples.highest(series))
                .add(series);
    }
}
