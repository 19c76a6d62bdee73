package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.boxes;
import static chartlayers.scenes.dsl.Dsl.legend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;
import java.util.stream.IntStream;

/** The spread of a quantity in each category, for one group or several side by side. */
final class BoxPlot {
    private BoxPlot() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic topic = brief.topic();
        Topic.Names groups = brief.groups(dice.chance("several", 0.6) ? 2 : 1, 3);
        Topic.Names axis =
                groups.size() == 1 ? brief.categories(4, 7) : brief.categories(3, groups.size() == 2 ? 5 : 4);
        Topic.Measure measure = Cloud.fine(dice.chance("effect", 0.6) ? topic.effect() : topic.cause());
        List<Series> series = brief.each(
                groups,
                (name, own) -> boxes(
                                name,
                                IntStream.range(0, axis.size())
                                        .mapToObj(i -> samples(own.of(i), measure))
                                        .toArray(double[][]::new))
                        .alpha(dice.between("opacity", 16, 20) / 20.0));
        boolean horizontal = dice.chance("horizontal", 0.2);
        Scene scene = brief.titled(
                        measure.name() + " by " + axis.noun(),
                        "spread of " + measure.name() + " among " + topic.cases(),
                        topic.subject() + ": " + measure.name())
                .x(axis.title(), axis.names())
                .y(measure.label())
                .add(brief.labelled(series, 0.5))
                .add(brief.reference(measure, measure.low(), measure.at(0.8), horizontal ? 0 : 0.3))
                .add(legend(RIGHT).titled(groups.title()));
        return horizontal ? scene.horizontal() : scene;
    }

    /** An odd number of samples, so that the median is one of them. One may lie far out. */
    private static double[] samples(Dice dice, Topic.Measure measure) {
        double centre = dice.uniform("centre", 0.38, 0.58);
        double spread = dice.uniform("spread", 0.11, 0.25);
        double skew = dice.uniform("skew", -0.25, 0.4);
        int count = 21;
        return Samples.of(count, i -> {
            double rank = 2 * (i + dice.uniform("jitter " + i, 0, 1)) / count - 1;
            boolean far = i == count - 1 && dice.chance("outlier", 0.4);
            return measure.at(centre
                    + spread * (far ? dice.uniform("far", 2.1, 2.5) : rank * (0.85 + skew * rank + 0.5 * rank * rank)));
        });
    }
}
