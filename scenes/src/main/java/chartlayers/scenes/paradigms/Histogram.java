package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.bins;
import static chartlayers.scenes.dsl.Dsl.legend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Rule;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;

/** How a quantity is spread among the cases of one group, or of several laid over each other. */
final class Histogram {
    private Histogram() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic topic = brief.topic();
        Topic.Names groups = brief.groups(
                brief.settings().containsKey(Paradigm.OVERLAP) || dice.chance("several", 0.3) ? 2 : 1,
                dice.chance("three", 0.3) ? 3 : 2);
        Topic.Measure measure = dice.chance("effect", 0.5) ? topic.effect() : topic.cause();
        double width = Numbers.nice((measure.high() - measure.low()) / dice.between("bins", 18, 26));
        double from = Math.floor(measure.low() / width) * width;
        int bins = (int) Math.ceil((measure.high() - from) / width);
        double spread = 0.55 - 0.5 * brief.setting(Paradigm.OVERLAP, 0.2, 0.6);
        double scale = dice.pick("scale", List.of(40, 80, 150, 400));
        List<Series> series = brief.each(groups, (name, own) -> {
            double centre = (groups.size() == 1 ? own.uniform("centre", 0.2, 0.5) : 0.46)
                    + spread * (Samples.rank(dice, groups, name) - 0.5);
            double deviation = own.uniform("deviation", 0.1, 0.15) * (groups.size() == 1 ? 1.1 : 1);
            double skew = own.uniform("skew", 1, groups.size() == 1 ? 2.2 : 1.6);
            double height = scale * own.uniform("height", 0.65, 1);
            double[] counts = Samples.of(bins, i -> {
                double x = (i + 0.5) / bins;
                double expected = height * Samples.bell(x, centre, x > centre ? deviation * skew : deviation);
                return Math.max(0, Math.rint(expected + 0.6 * Math.sqrt(expected) * own.normal("noise " + i)));
            });
            return bins(name, from, width, counts)
                    .alpha(groups.size() == 1 ? 0.95 : dice.between("opacity", 13, 17) / 20.0);
        });
        series = brief.labelled(series, groups.size() == 1 ? 0.7 : 0);
        return brief.reaching(
                        brief.titled(
                                "distribution of " + measure.name(),
                                topic.cases() + " by " + measure.name(),
                                topic.subject() + ": spread of " + measure.name()),
                        "Number of " + topic.cases(),
                        Samples.highest(series))
                .x(measure.label())
                .add(brief.interleaved(series))
                .add(brief.peak(series, 0.4))
                .add(brief.reference(measure, measure.low(), measure.at(0.85), 0.35).stream()
                        .map(Rule::alongX)
                        .toList())
                .add(legend(RIGHT).titled(groups.title()));
    }
}
