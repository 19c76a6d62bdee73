package chartlayers.scenes.questions;

import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Some marks, by id, trading depths with the ones behind them while every other overlap keeps its order. */
public record Swap(List<String> front, List<String> rear) {
    /** Sinks the front marks or else lifts the rear ones; empty if either would pass a third element that it meets. */
    Optional<Drawing> of(Drawing drawing) {
        int first = rear.stream().mapToInt(drawing::order).min().orElseThrow();
        int last = front.stream().mapToInt(drawing::order).max().orElseThrow();
        return moved(drawing, front, rear, first).or(() -> moved(drawing, rear, front, last + 1));
    }

    private static Optional<Drawing> moved(Drawing drawing, List<String> movers, List<String> others, int to) {
        List<Element> all = drawing.elements();
        var moving = new ArrayList<Element>();
        for (String id : movers) {
            int from = drawing.order(id);
            Element mover = all.get(from);
            for (Element passed : all.subList(Math.min(from, to), Math.max(from, to))) {
                boolean third = !movers.contains(passed.id()) && !others.contains(passed.id());
                if (third
                        && passed.bounds().meets(mover.bounds())
                        && passed.support().shared(mover.support()) > 0) {
                    return Optional.empty();
                }
            }
            moving.add(mover);
        }
        var order = new ArrayList<Element>();
        all.subList(0, to).stream().filter(each -> !movers.contains(each.id())).forEach(order::add);
        order.addAll(moving);
        all.subList(to, all.size()).stream()
                .filter(each -> !movers.contains(each.id()))
                .forEach(order::add);
        return Optional.of(drawing.with(order));
    }
}
