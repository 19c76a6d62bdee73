package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.CIRCLE;
import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.area;
import static chartlayers.scenes.dsl.Dsl.legend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;

/** Groups rated on several criteria. Each is strong on a side of its own, so that it shows beyond the others. */
final class Radar {
    private Radar() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic topic = brief.topic();
        Topic.Names groups = brief.groups(2, dice.chance("three", 0.6) ? 3 : 2);
        List<String> criteria =
                dice.shuffled("criteria", topic.criteria()).subList(0, dice.between("criteria count", 5, 6));
        int best = dice.pick("best", List.of(5, 10, 100));
        var score = new Topic.Measure("score", "out of " + best, 0.15 * best, 0.86 * best, best == 100 ? 0 : 1);
        double lean = 0.5 * (1 - brief.setting(Paradigm.OVERLAP, 0.2, 0.55));
        double turn = dice.uniform("turn", 0, 1);
        List<Series> series = brief.each(groups, (name, own) -> {
            double strong = turn + Samples.rank(dice, groups, name) * (groups.size() - 1) / groups.size();
            double[] scores = Samples.of(
                    criteria.size(),
                    i -> score.at(0.55
                            + lean * StrictMath.cos(2 * Math.PI * ((double) i / criteria.size() - strong))
                            + own.uniform("noise " + i, -0.14, 0.14)));
            Series polygon = brief.glazed(area(name, scores), 2.5);
            return dice.chance("marked", 0.5) ? polygon.marker(CIRCLE).size(4.5) : polygon;
        });
        return brief.titled(
                        groups.noun() + " profiles compared",
                        topic.subject() + ": ratings by " + groups.noun(),
                        "strengths and weaknesses by " + groups.noun())
                .x("", criteria)
                .y(score.label(), 0, best)
                .polar()
                .add(brief.interleaved(brief.labelled(series, 0.4)))
                .add(legend(RIGHT).titled(groups.title()));
    }
}
