package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.ArrayList;
import java.util.List;

/** Boxed words with a leader line to one value. */
final class Callouts {
    private static final double PADDING = 7;
    private static final double WIDEST = 170;

    private Callouts() {}

    /** Draws those that point at one value, whose place is the target. */
    static void draw(Plot plot, Series series, int at, Xy target) {
        List<Callout> callouts = plot.facet.callouts();
        for (int i = 0; i < callouts.size(); i++) {
            Callout callout = callouts.get(i);
            if (callout.index() == at && callout.series().equals(series.id())) {
                String id = plot.id(Kind.CALLOUT, Integer.toString(i + 1));
                Lettering lettering = plot.theme.text(-1);
                String words = lettering.wrapped(callout.words(), WIDEST);
                plot.sketch
                        .spot(
                                id,
                                target,
                                PADDING,
                                () -> choices(
                                        plot.place.area(), target, lettering.width(words), lettering.height(words)))
                        .map(spot -> lettering.at(words, spot.plus(PADDING, PADDING), Align.START, Align.START))
                        .flatMap(text -> plot.sketch.lettered(
                                id, Kind.CALLOUT, "callout", text, shown -> backing(plot.theme, shown, target)))
                        .ifPresent(element -> {
                            plot.sketch.add(element.standingFor(plot.datum(series, at)));
                            plot.sketch.tie(plot.owner(series, at), Relation.CALLOUT, id);
                        });
            }
        }
    }

    private static List<Box> choices(Box area, Xy target, double width, double height) {
        var choices = new ArrayList<Box>();
        for (double distance : new double[] {30, 48, 70}) {
            for (int degrees : new int[] {0, 35, -35, 65, -65, 90, -90, 135, -135, 180}) {
                Xy way = new Xy(0, 0).towards(Math.toRadians(degrees), 1);
                Xy centre = target.plus(way.x() * (distance + width / 2), way.y() * (distance + height / 2 + PADDING));
                choices.add(Box.around(centre, width + 2 * PADDING, height + 2 * PADDING));
            }
        }
        return Spots.inside(area, choices);
    }

    private static List<Ink> backing(Theme theme, Text text, Xy target) {
        Box box = text.bounds().grown(PADDING - 1).snapped().grown(0.5);
        return List.of(
                new Ink(box, theme.background()),
                new Ink(box.stroked(1), theme.muted()),
                new Ink(Outline.between(nearest(box, target), target).stroked(1.3), theme.muted()),
                new Ink(Outline.circle(target, 3), theme.ink()));
    }

    private static Xy nearest(Box box, Xy target) {
        Box inner = box.grown(-PADDING);
        boolean level = target.y() > box.top() && target.y() < box.bottom();
        Box sides = level ? box : inner;
        return new Xy(
                Math.max(sides.left(), Math.min(sides.right(), target.x())),
                Math.max(box.top(), Math.min(box.bottom(), target.y())));
    }
}
