package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Dash;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reference lines, which lie over the marks, and reference bands, which lie under them. */
final class Rules {
    private Rules() {}

    static void draw(Plot plot) {
        List<Rule> rules = plot.facet.rules();
        for (int i = 0; i < rules.size(); i++) {
            Rule rule = rules.get(i);
            String key = Integer.toString(i + 1);
            String named = rule.name().isBlank() ? " at " + Numbers.shown(rule.from(), 0) : " \"" + rule.name() + "\"";
            Box box = rule.onX()
                    ? Cartesian.box(
                            plot.space,
                            rule.from(),
                            plot.place.y().min(),
                            rule.to(),
                            plot.place.y().max())
                    : Cartesian.box(
                            plot.space,
                            plot.place.x().min(),
                            rule.from(),
                            plot.place.x().max(),
                            rule.to());
            boolean band = rule.to() > rule.from();
            if (band) {
                plot.guide(Kind.REFERENCE_BAND, key, "the shaded band" + named, new Ink(box, plot.theme.muted(), 0.16));
            } else {
                var line = Outline.between(box.corners().get(0), box.corners().get(2))
                        .stroked(2, Dash.DASHED);
                plot.sketch.addOver(plot.element(
                        Kind.REFERENCE_LINE,
                        key,
                        "the dashed reference line" + named,
                        new Ink(line, plot.theme.muted())));
            }
            boolean upright = rule.onX() == (plot.facet.coordinates() == Coordinates.CARTESIAN);
            label(plot, plot.id(Kind.REFERENCE_LABEL, key), rule.name(), box, upright, band);
        }
    }

    private static void label(Plot plot, String id, String name, Box rule, boolean upright, boolean band) {
        Lettering lettering = plot.theme.quiet(-1);
        double width = lettering.width(name);
        double height = lettering.height(name);
        Supplier<List<Box>> choices = () -> {
            var boxes = new ArrayList<Box>();
            for (int step = 0; step <= 30; step++) {
                double left =
                        upright ? rule.left() + 9 : rule.right() - width - 9 - step * (rule.width() - width - 18) / 30;
                double top = upright
                        ? rule.top() + 9 + step * (rule.height() - height - 18) / 30
                        : rule.top() + (band ? 7 : 9);
                var within = Box.sized(left, top, width, height);
                if (!band) {
                    boxes.add(upright ? within.moved(-width - 18, 0) : within.moved(0, -height - 19));
                }
                boxes.add(within);
            }
            return Spots.inside(plot.place.area(), boxes);
        };
        plot.sketch
                .spot(id, rule.corners().get(0), 7, choices)
                .flatMap(spot -> plot.sketch.lettered(
                        id,
                        Kind.REFERENCE_LABEL,
                        band ? "band label" : "reference line label",
                        lettering.at(name, spot, Align.START, Align.START),
                        text -> List.of()))
                .ifPresent(band ? plot.sketch::add : plot.sketch::addOver);
    }
}
