package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.area;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.line;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;

/** Totals over time that peak in turn, so that each area shows beyond the others; one may be a line, or all a stack. */
final class AreaChart {
    private AreaChart() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic.Measure total = brief.topic().total();
        Topic.Names axis = brief.periods(8, 12);
        boolean stacked = !brief.settings().containsKey(Paradigm.OVERLAP) && dice.chance("stacked", 0.1);
        Topic.Names groups = stacked ? brief.groups(3, 5) : brief.groups(2, dice.chance("three", 0.7) ? 3 : 2);
        double spread = 0.9 - 0.75 * brief.setting(Paradigm.OVERLAP, 0.2, 0.65);
        String lined =
                !stacked && groups.size() > 1 && dice.chance("line", 0.35) ? dice.pick("lined", groups.names()) : "";

        List<Series> series = brief.each(groups, (name, own) -> {
            double peak = 0.5 + spread * (Samples.rank(dice, groups, name) - 0.5);
            double[] values = stacked
                    ? Samples.trend(own, total, axis.size())
                    : dice.chance("waves", 0.55)
                            ? Samples.wave(
                                    own,
                                    total,
                                    axis.size(),
                                    dice.uniform("swings", 0.7, 1.8),
                                    peak + dice.uniform("crest", 0, 1))
                            : Samples.hump(own, total, axis.size(), peak, own.uniform("width", 0.15, 0.28));
            Series one = name.equals(lined)
                    ? line(name, values).width(5)
                    : brief.glazed(area(name, values), dice.between("edge", 4, 6) / 2.0);
            return !stacked && dice.chance("labelled", 0.45) ? one.labelled(List.of(Samples.peak(one))) : one;
        });
        Scene scene = brief.reaching(
                brief.totals(axis), total.label(), stacked ? Samples.highestSum(series) : Samples.highest(series));
        return (stacked
                        ? scene.stacked().add(series)
                        : scene.add(brief.interleaved(series)).add(brief.peak(series, 0.5)))
                .add(legend(RIGHT).titled(groups.title()));
    }
}
