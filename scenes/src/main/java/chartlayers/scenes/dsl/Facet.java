package chartlayers.scenes.dsl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * One panel of a scene: a coordinate system, its axes and what is drawn on them. Most scenes have one.
 *
 * @param title the panel's own, in a figure of several
 * @param stacked whether bars and areas rest on those added before them
 * @param hole the radius of a donut's hole as a share of its own; 0 for a pie
 */
public record Facet(
        String title,
        Coordinates coordinates,
        Axis x,
        Axis y,
        boolean stacked,
        double hole,
        List<Series> series,
        List<Rule> rules,
        List<Callout> callouts) {
    static final Facet EMPTY =
            new Facet("", Coordinates.CARTESIAN, Axis.PLAIN, Axis.PLAIN, false, 0, List.of(), List.of(), List.of());

    public Facet {
        series = List.copyOf(series);
        rules = List.copyOf(rules);
        callouts = List.copyOf(callouts);
        Stage.distinct("series", series.stream().map(Series::name).toList());
        Stage.distinct("series", series.stream().map(Series::id).toList());
        Stage.within("a donut's hole", hole, 0, 0.9);
        int categories = x.categories().size();
        for (Series each : series) {
            if (categories > 0
                    && (each.x().isEmpty() || each.mark() == Mark.BOXES)
                    && each.mark() != Mark.SLICE
                    && each.count() != categories) {
                throw Stage.SCENE.mistake(each + " has " + each.count() + " values, but the x axis"
                        + (x.title().isEmpty() ? "" : " \"" + x.title() + "\"") + " has " + categories + " categories");
            }
        }
        PaintOrder.of(series);
    }

    /** The letter of the panel at a place from 0, as its label and its elements' ids have it. */
    public static String letter(int panel) {
        return Character.toString('a' + panel);
    }

    /** The series that no edit has removed, in the order that they were added. */
    public List<Series> shown() {
        return series.stream().filter(each -> !each.removed()).toList();
    }

    /** The series that are shown, the rearmost first. */
    public List<Series> paintOrder() {
        var order = new ArrayList<>(coordinates == Coordinates.PROJECTED ? series : PaintOrder.of(series));
        if (coordinates == Coordinates.PROJECTED) {
            Collections.reverse(order);
        }
        return order.stream().filter(each -> !each.removed()).toList();
    }

    /** Whether any series has a mark. */
    public boolean has(Mark mark) {
        return series.stream().anyMatch(each -> each.mark() == mark);
    }

    /** Whether a series rests on others. */
    boolean stacks(Series one) {
        return one.mark() == Mark.SLICE || (stacked && (one.mark() == Mark.BARS || one.mark() == Mark.AREA));
    }

    /** Where each of a series' values starts: on those of the same sign that it rests on, or at zero. */
    double[] bases(Series one) {
        double[] bases = new double[one.values().size()];
        for (Series below : stacks(one) ? series : List.<Series>of()) {
            if (below.id().equals(one.id())) {
                break;
            }
            for (int i = 0; i < bases.length && below.mark() == one.mark() && !below.removed(); i++) {
                double value = below.values().get(i);
                bases[i] += (value < 0) == (one.values().get(i) < 0) ? value : 0;
            }
        }
        return bases;
    }

    /** A value's place on the x axis: its category from 0, its own x, or else its place in the series from 1. */
    double position(Series one, int index) {
        return !one.x().isEmpty() ? one.x().get(index) : x.categorical() ? index : index + 1;
    }
}
