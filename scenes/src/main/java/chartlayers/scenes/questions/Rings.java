package chartlayers.scenes.questions;

import chartlayers.scenes.Dice;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.raster.Support;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds places for rings that leave no doubt which element they mean. */
final class Rings {
    /** Widths and heights of what a ring encloses. */
    static final List<Xy> SIZES =
            List.of(new Xy(24, 24), new Xy(30, 30), new Xy(38, 38), new Xy(46, 46), new Xy(48, 28), new Xy(60, 32));

    private static final List<Colour> COLOURS = Stream.of("magenta", "red", "cyan", "lime", "orange")
            .map(Colour::of)
            .toList();

    /** A ring's colour is at least this ΔE from every mark's, if any of the colours is. */
    private static final double APART = 40;

    /** The middle of a ring, as a share of its width and height, which no rival may enter. */
    private static final double CORE = 0.6;

    /** The share of a ring that rivals may take at its edge, if it encloses the element or lies on its body. */
    private static final double RIVALS_AROUND = 0.2;

    private static final double RIVALS_BESIDE = 0.04;

    /** The share of a ring that a mark's body must fill, or the ring would seem to mean its edge. */
    private static final double FILLED = 0.95;

    /** The ΔE of the faintest line that is ringed. A broken line needs more, in proportion to its gaps. */
    private static final double LEAST_STROKE = 10;

    private static final double PAIR_MARGIN = 5;
    private static final int PLACES_TRIED = 14;

    private final Sight sight;
    private final Colour colour;

    Rings(Sight sight, Dice dice) {
        this.sight = sight;
        List<Colour> used = sight.drawing.of(Layer.DATA).stream()
                .map(sight::colour)
                .distinct()
                .toList();
        ToDoubleFunction<Colour> room = ring ->
                Math.min(APART, used.stream().mapToDouble(ring::distance).min().orElse(APART));
        // Only the two darker colours stand out on a light page.
        var usable = sight.drawing.background().dark() ? COLOURS : COLOURS.subList(0, 2);
        this.colour = Collections.max(dice.shuffled("ring colour", usable), Comparator.comparingDouble(room));
    }

    /**
     * A ring of some size on an element.
     *
     * @param rival whether another element could be mistaken for the one that is meant
     * @param allowed where the ring may be
     */
    Optional<Ring> on(Element target, Xy size, Predicate<Element> rival, Predicate<Box> allowed, Dice dice) {

        return centres(target, size, dice.of(target.id())).stream()
                .map(centre -> Box.around(centre, size.x(), size.y()))
                .filter(box -> allowed.test(box) && fits(box, target) && means(box, target, rival))
                .findFirst()
                .map(box -> new Ring(box, colour));
    }

    /** A ring that encloses a small mark, or else one of the usual sizes on it. */
    Optional<Ring> onMark(Element mark, Predicate<Element> rival, Dice dice) {
        Box bounds = sight.bounds(mark);
        double across = 2 * Math.ceil(Math.max(bounds.width(), bounds.height()) / 2 + 5);
        Stream<Xy> own = mark.kind() == Kind.BUBBLE ? Stream.of(new Xy(across, across)) : Stream.of();
        return Stream.concat(own, dice.shuffled("ring size", SIZES).stream())
                .flatMap(size -> on(mark, size, rival, box -> true, dice).stream())
                .findFirst();
    }

    /** A ring around two bubbles or points, and no third. */
    Optional<Ring> around(Overlap pair) {
        Box box = circle(pair);
        return fits(box, null) && marksIn(box, pair.front().kind()) <= 2
                ? Optional.of(new Ring(box, colour))
                : Optional.empty();
    }

    private static Box circle(Overlap pair) {
        Support both = pair.front().support().or(pair.rear().support());
        var rim = new ArrayList<Xy>();
        both.minus(both.eroded()).forEach((x, y) -> rim.add(new Xy(x + 0.5, y + 0.5)));
        Xy centre = Box.holding(rim).snapped().centre();
        double radius =
                Math.ceil(rim.stream().mapToDouble(centre::distance).max().orElseThrow() + PAIR_MARGIN);
        return Box.around(centre, 2 * radius, 2 * radius);
    }

    private long marksIn(Box box, Kind kind) {
        Support inside = Ring.oval(box);
        return sight.near(box).stream()
                .filter(mark -> mark.kind() == kind && mark.support().shared(inside) > 0)
                .count();
    }

    private List<Xy> centres(Element target, Xy size, Dice dice) {
        Box bounds = sight.bounds(target);
        boolean small = bounds.width() <= size.x() && bounds.height() <= size.y();
        var centres = new ArrayList<Xy>();
        if (small || target.text() != null || target.outline() instanceof Outline.Oval) {
            centres.add(bounds.centre());
        }
        Support clear = sight.clear(target);
        if (!small && !clear.isEmpty()) {
            int step = Math.max(1, clear.size() / PLACES_TRIED);
            int[] due = {dice.between("first place", 1, step)};
            var places = new ArrayList<Xy>();
            clear.forEach((x, y) -> {
                if (--due[0] == 0) {
                    places.add(aligned(new Xy(x, y), bounds, size));
                    due[0] = step;
                }
            });
            centres.addAll(dice.shuffled("places", places));
        }
        return centres.stream()
                .map(centre -> new Xy(Math.rint(centre.x()), Math.rint(centre.y())))
                .distinct()
                .toList();
    }

    /** A place moved onto the midline of an element that is too narrow to fill a ring, such as a line of words. */
    private static Xy aligned(Xy place, Box bounds, Xy size) {
        return new Xy(
                bounds.width() <= 1.5 * size.x() ? bounds.centre().x() : place.x(),
                bounds.height() <= 1.5 * size.y() ? bounds.centre().y() : place.y());
    }

    /** Whether a ring around a box would be whole, and its stroke would spare all words but those of one element. */
    boolean fits(Box box, @Nullable Element target) {
        Box outer = box.grown(Ring.THICKNESS);
        if (!new Box(0, 0, sight.drawing.width(), sight.drawing.height()).contains(outer)) {
            return false;
        }
        List<Element> words = sight.near(outer).stream()
                .filter(other -> other.text() != null && !other.equals(target))
                .toList();
        Support stroke = words.isEmpty() ? Support.EMPTY : Ring.oval(outer).minus(Ring.oval(box));
        return words.stream().allMatch(other -> other.support().shared(stroke) == 0);
    }

    private boolean means(Box box, Element target, Predicate<Element> rival) {
        Support inside = Ring.oval(box);
        Support core = Ring.oval(Box.around(box.centre(), CORE * box.width(), CORE * box.height()));
        Support own = target.support();
        int held = own.shared(inside);
        boolean enclosed = held == own.size();
        boolean fills = own.shared(core) == core.size() && (held >= FILLED * inside.size() || straddles(box, target));
        boolean crosses = target.text() != null
                || (target.outline() instanceof Outline.Stroked
                        && sight.contrast(target) * Math.min(1, held / box.width()) >= LEAST_STROKE);
        if (!(enclosed || fills || crosses) || sight.clear(target).shared(core) == 0) {
            return false;
        }
        // A ring on a piece of an element does not show where that element ends, so what its stroke touches counts too.
        Box reach = enclosed ? box : box.grown(Ring.THICKNESS + 1);
        Support around = enclosed ? inside : Ring.oval(reach);
        int foreign = 0;
        for (Element other : sight.near(reach)) {
            if (!other.id().equals(target.id()) && rival.test(other) && !isBackdrop(other, target, around)) {
                Support showing = sight.showing(other);
                int pixels = showing.shared(around);
                boolean intrudes = other.text() != null
                        || showing.shared(core) > 0
                        || pixels == showing.size()
                        || (enclosed && showing.shared(sight.bounds(target).pixels()) > 0);
                if (pixels > 0 && intrudes) {
                    return false;
                }
                foreign += pixels;
            }
        }
        return foreign <= (enclosed ? RIVALS_AROUND : fills ? RIVALS_BESIDE : 0) * inside.size();
    }

    /** Whether a ring lies evenly across a bar that is too narrow to fill it. */
    private boolean straddles(Box box, Element target) {
        if (!(target.outline() instanceof Box bar)) {
            return false;
        }
        Xy offset = box.centre().plus(-bar.centre().x(), -bar.centre().y());
        return (Math.abs(offset.x()) <= 1 && bar.top() <= box.top() && bar.bottom() >= box.bottom())
                || (Math.abs(offset.y()) <= 1 && bar.left() <= box.left() && bar.right() >= box.right());
    }

    /** Whether the other is only the even ground that the target lies on. */
    private boolean isBackdrop(Element other, Element target, Support inside) {
        return other.kind() == Kind.PANE
                || (other.kind() == Kind.LEGEND_FRAME && target.kind().inLegend())
                || (other.kind() != target.kind()
                        && sight.order(other) < sight.order(target)
                        && other.support().shared(inside) == inside.size());
    }
}
