package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.CIRCLE;
import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.area;
import static chartlayers.scenes.dsl.Dsl.bars;
import static chartlayers.scenes.dsl.Dsl.chart;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.line;
import static chartlayers.scenes.dsl.Dsl.panels;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.ArrayList;
import java.util.List;

/** The same groups in two to four panels, one for each category, drawn all alike or each its own way. */
final class MultiPanel {
    private static final List<Mark> MARKS = List.of(Mark.BARS, Mark.LINE, Mark.AREA);

    private MultiPanel() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic topic = brief.topic();
        Topic.Names places = brief.categories(2, 4);
        Topic.Names groups = brief.groups(2, 3);
        int columns = places.size() == 4 || (places.size() == 2 && dice.chance("abreast", 0.5))
                ? 2
                : places.size() == 3 ? 3 : 1;
        Topic.Names axis = columns == 1 ? brief.periods(6, 9) : brief.periods(4, columns == 3 ? 4 : 5);
        List<Mark> marks = dice.shuffled("marks", MARKS);
        boolean mixed = dice.chance("mixed", 0.5);
        var panels = new ArrayList<Scene>();
        for (String place : places.names()) {
            Mark mark = marks.get(mixed ? panels.size() % marks.size() : 0);
            var own = new Brief(dice.of("panel", place), brief.theme(), topic, brief.settings());
            List<Series> series = own.each(
                    groups,
                    (name, roll) -> series(
                            mark, name, roll, topic.total(), axis.size(), Samples.rank(own.dice(), groups, name)));
            series = mark == Mark.BARS ? brief.labelled(series, 0.6) : brief.interleaved(series);
            boolean lowest = panels.size() + columns >= places.size();
            panels.add(chart(place).x(lowest ? axis.title() : "", axis.names()).add(series));
        }
        double highest = Samples.highest(
                panels.stream().flatMap(panel -> panel.series().stream()).toList());
        for (int i = 0; i < panels.size(); i++) {
            panels.set(
                    i,
                    brief.reaching(
                            panels.get(i), i % columns == 0 ? topic.total().label() : "", highest));
        }
        return panels(brief.totals(places).title(), panels)
                .columns(columns)
                .add(legend(RIGHT).titled(groups.title()));
    }

    private static Series series(Mark mark, String name, Dice dice, Topic.Measure total, int count, double rank) {
        if (mark == Mark.AREA) {
            return area(
                            name,
                            Samples.hump(
                                    dice,
                                    total,
                                    count,
                                    dice.uniform("peak", 0, 0.3) + 0.7 * rank,
                                    dice.uniform("width", 0.18, 0.4)))
                    .alpha(0.8)
                    .width(2);
        }
        double[] values = Samples.trend(dice, total, count);
        return mark == Mark.BARS
                ? bars(name, values)
                : line(name, values).marker(CIRCLE).size(4.5);
    }
}
