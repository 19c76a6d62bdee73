package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.CIRCLE;
import static chartlayers.scenes.dsl.Dsl.DASHED;
import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.SOLID;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.points;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Two quantities of each case, by group and mostly with fitted lines: a few large points, or many small ones. */
final class Scatter {

    private Scatter() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic topic = brief.topic();
        Topic.Names groups = brief.groups(2, 3);
        Topic.Measure cause = Cloud.fine(topic.cause());
        Topic.Measure effect = Cloud.fine(topic.effect());
        boolean dense = !brief.settings().containsKey(Paradigm.OVERLAP) && dice.chance("dense", 0.15);
        double radius = dense ? 4.5 : dice.between("radius", 10, 12);
        var cloud = new Cloud(dense ? 0 : brief.setting(Paradigm.OVERLAP, 0.2, 0.45), dense ? 0.08 : 0.12);
        List<Series> series = brief.each(groups, (name, own) -> {
            DoubleUnaryOperator trend = Cloud.trend(own, topic.rising());
            List<Xy> places = IntStream.range(0, dense ? own.between("count", 30, 50) : own.between("count", 9, 15))
                    .mapToObj(i -> cloud.place(own.of(i), name, radius, trend))
                    .toList();
            Series points = points(
                            name,
                            Samples.of(
                                    places.size(), i -> cause.at(places.get(i).x())),
                            Samples.of(
                                    places.size(), i -> effect.at(places.get(i).y())))
                    .size(radius)
                    .width(dense ? 0 : 1.5)
                    .alpha(dice.between("opacity", 17, 20) / 20.0)
                    .marker(
                            dice.chance("one marker", 0.7)
                                    ? CIRCLE
                                    : Brief.MARKERS.get(groups.names().indexOf(name) % Brief.MARKERS.size()));
            points = dice.chance("fitted", 0.75)
                    ? points.fitted().dash(dice.pick("dash", List.of(SOLID, SOLID, DASHED)))
                    : points;
            return !dense && dice.chance("labelled", 0.4) ? points.labelled(List.of(Samples.peak(points))) : points;
        });
        return brief.titled(
                        effect.name() + " against " + cause.name(),
                        cause.name() + " and " + effect.name() + " by " + groups.noun(),
                        topic.subject() + ": a sample of " + topic.cases())
                .x(cause.label())
                .y(effect.label())
                .add(brief.interleaved(series))
                .add(brief.peak(series, 0.5))
                .add(legend(RIGHT).titled(groups.title()));
    }
}
