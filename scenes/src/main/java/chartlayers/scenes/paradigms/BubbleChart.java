package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.bubbles;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.sizeLegend;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** A bubble for each group in some categories, placed by two quantities and sized by the total. */
final class BubbleChart {
    private BubbleChart() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic topic = brief.topic();
        Topic.Names groups = brief.groups(2, 4);
        Topic.Measure cause = Cloud.fine(topic.cause());
        Topic.Measure effect = Cloud.fine(topic.effect());
        Topic.Measure total = topic.total();
        int largest = dice.between("largest", 38, 50);
        var cloud = new Cloud(brief.setting(Paradigm.OVERLAP, 0.35, 0.75), 0.22);
        var unused = new ArrayDeque<>(dice.shuffled("items", topic.categories().names()));
        double labels = dice.uniform("labels", 0, 1);
        List<Series> series = brief.each(groups, (name, own) -> {
            int count = own.between("count", groups.size() > 2 ? 3 : 5, groups.size() > 2 ? 5 : 7);
            double[] sizes = Samples.of(count, i -> total.at(own.uniform("size " + i, 0.05, 1)));
            DoubleUnaryOperator trend = Cloud.trend(own, topic.rising());
            List<Xy> places = IntStream.range(0, count)
                    .mapToObj(i -> cloud.place(own.of(i), name, largest * Math.sqrt(sizes[i] / total.high()), trend))
                    .toList();
            Series bubbles = brief.glazed(
                    bubbles(
                            name,
                            Samples.of(count, i -> cause.at(places.get(i).x())),
                            Samples.of(count, i -> effect.at(places.get(i).y())),
                            sizes),
                    2);
            if (labels < 0.3 && unused.size() > 1) {
                // No two bubbles show the same name.
                var items = new ArrayList<>(List.of(unused.pop(), unused.pop()));
                topic.categories().names().stream()
                        .filter(item -> !items.contains(item))
                        .limit(count - 2)
                        .toList()
                        .forEach(items::add);
                return bubbles.items(items).labelled(List.of(0, 1));
            }
            return labels > 0.6 ? bubbles.labelled() : bubbles;
        });
        return brief.titled(
                        effect.name() + ", " + cause.name() + " and " + total.name(),
                        topic.subject() + " by " + groups.noun() + " and "
                                + topic.categories().noun(),
                        effect.name() + " against " + cause.name())
                .x(cause.label())
                .y(effect.label())
                .add(brief.interleaved(series))
                .add(
                        legend(RIGHT).titled(groups.title()),
                        sizeLegend(total.label()).radius(largest));
    }
}
