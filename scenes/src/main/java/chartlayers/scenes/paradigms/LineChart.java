package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.CIRCLE;
import static chartlayers.scenes.dsl.Dsl.DASHED;
import static chartlayers.scenes.dsl.Dsl.DASH_DOT;
import static chartlayers.scenes.dsl.Dsl.DOTTED;
import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.SOLID;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.line;
import static chartlayers.scenes.dsl.Dsl.noLegend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Dash;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Totals over time, told apart by a legend or by names at the lines' ends. */
final class LineChart {

    private static final List<Dash> DASHES = List.of(SOLID, DASHED, DASH_DOT, DOTTED);

    private LineChart() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic.Measure total = brief.topic().total();
        Topic.Names groups = brief.groups(2, 5);
        Topic.Names axis = brief.periods(6, 12);
        boolean named = dice.chance("named", 0.2);
        boolean marked = dice.chance("marked", 0.65);
        boolean labelled = dice.chance("labelled", 0.6);
        List<Series> series = brief.each(groups, (name, own) -> {
            int turn = groups.names().indexOf(name) % Brief.MARKERS.size();
            Series line = line(name, Samples.trend(own, total, axis.size())).width(dice.between("width", 5, 8) / 2.0);
            line = marked
                    ? line.marker(dice.chance("one marker", 0.5) ? CIRCLE : Brief.MARKERS.get(turn))
                            .size(5.5)
                    : line;
            line = !marked && dice.chance("dashed", 0.4) ? line.dash(DASHES.get(turn)) : line;
            return named ? line.named() : line;
        });
        Series top = Collections.max(
                series,
                Comparator.comparingDouble(
                        each -> each.values().stream().mapToDouble(v -> v).sum()));
        series = series.stream()
                .map(each -> labelled && each.equals(top) ? each.labelled() : each)
                .toList();
        double highest = Samples.highest(series);
        Scene scene = dice.chance("from zero", 0.6)
                ? brief.reaching(brief.totals(axis), total.label(), highest)
                : brief.totals(axis).y(total.label());
        return scene.add(brief.interleaved(series))
                .add(brief.peak(series, 0.45))
                .add(brief.reference(total, total.low(), highest, 0.3))
                .add(named ? noLegend() : legend(RIGHT).titled(groups.title()));
    }
}
