package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.RIGHT;
import static chartlayers.scenes.dsl.Dsl.legend;
import static chartlayers.scenes.dsl.Dsl.noLegend;
import static chartlayers.scenes.dsl.Dsl.slice;
import static chartlayers.scenes.dsl.Dsl.subtitle;

import chartlayers.scenes.Dice;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.Comparator;
import java.util.List;

/** A total shared among groups, as a pie or a donut, named in a legend or beside the slices. */
final class Pie {
    private Pie() {}

    static Scene scene(Brief brief) {
        Dice dice = brief.dice();
        Topic topic = brief.topic();
        Topic.Measure total = topic.total();
        Topic.Names groups = brief.groups(3, 7);
        boolean named = dice.chance("named", 0.25);
        List<Series> slices = brief
                .each(
                        groups,
                        (name, own) -> slice(name, total.at(own.uniform("value", 0.08, 1)))
                                .width(dice.between("gap", 1, 3)))
                .stream()
                .map(slice -> named ? slice.named() : slice)
                .sorted(Comparator.comparingDouble(
                        slice -> dice.chance("sorted", 0.5) ? -slice.values().get(0) : 0))
                .toList();
        Scene scene = brief.titled(
                        total.name() + " by " + groups.noun(),
                        "share of " + total.name() + " by " + groups.noun(),
                        topic.subject() + " in " + brief.year())
                .add(brief.labelled(slices, 0.8))
                .add(
                        subtitle(total.label() + ", " + brief.year()),
                        named ? noLegend() : legend(RIGHT).titled(groups.title()));
        return dice.chance("donut", 0.45) ? scene.donut() : scene;
    }
}
