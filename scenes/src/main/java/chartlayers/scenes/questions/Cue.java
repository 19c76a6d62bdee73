package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.raster.Support;
import java.util.Optional;

/**
 * What lets one image reveal which of a pair is in front.
 *
 * @param name {@code outline} if the rear one's outline or stroke is cut or dimmed, {@code colour} if the overlap is
 *     nearer to the front one's colour, or {@code both}
 * @param alpha the opacity of the front one
 * @param pixels how many pixels the two share
 * @param ratio that number as a share of the smaller one
 */
public record Cue(String name, double alpha, int pixels, double ratio) {
    /** The pixels that each of a pair must show outside the overlap. */
    private static final int LEAST_OUTSIDE = 80;

    /** The share of the overlap that third elements may cover, as an axis line does along an area's foot. */
    private static final double MOST_COVERED = 0.05;

    /** By how much ΔE the overlap must be nearer to the front one's colour. */
    private static final double NEARER = 10;

    /** A stroke is cut or dimmed when this many of its pixels move by this ΔE, under ink at least this opaque. */
    private static final int LEAST_CUT = 12;

    private static final double DIMMED = 15;
    private static final double LEAST_ALPHA = 0.6;

    /** Why one image would not reveal this pair's order, if it would not. */
    static Optional<Drop> flaw(Sight sight, Overlap pair) {
        Element front = pair.front();
        Element rear = pair.rear();
        if (sight.clear(front).minus(rear.support()).size() < LEAST_OUTSIDE
                || sight.clear(rear).size() < LEAST_OUTSIDE
                || !comesOut(sight, pair)) {
            return Optional.of(Drop.TOO_LITTLE_SHOWS);
        }
        Support thirds = sight.above(rear, other -> !other.id().equals(front.id()));
        if (thirds.shared(pair.shared()) > MOST_COVERED * pair.pixels()) {
            return Optional.of(Drop.OVERLAP_COVERED);
        }
        double lead = colourLead(sight, pair);
        // A blend that looks like the rear one would argue against the outline.
        return lead >= NEARER || (lead > -NEARER / 2 && cutsStroke(sight, pair))
                ? Optional.empty()
                : Optional.of(Drop.NO_CUE);
    }

    /** The cue of a pair that has no flaw. */
    static Cue of(Sight sight, Overlap pair) {
        String name = colourLead(sight, pair) < NEARER ? "outline" : cutsStroke(sight, pair) ? "both" : "colour";
        return new Cue(name, pair.front().alpha(), pair.pixels(), pair.ratio());
    }

    private static double colourLead(Sight sight, Overlap pair) {
        Colour rear = sight.colour(pair.rear());
        Colour blend = pair.front().colour().over(rear, pair.front().alpha());
        return blend.distance(rear) - blend.distance(sight.colour(pair.front()));
    }

    private static boolean cutsStroke(Sight sight, Overlap pair) {
        Element front = pair.front();
        Element rear = pair.rear();
        Support under = sight.clear(front)
                .and(rear.support())
                .or(front.support().minus(rear.support()))
                .eroded();
        return front.alpha() >= LEAST_ALPHA
                && rear.inks().stream()
                        .filter(ink -> ink.outline() instanceof Outline.Stroked)
                        .filter(ink -> rear.kind() == Kind.LINE || ink.colour().distance(sight.colour(rear)) >= DIMMED)
                        .filter(ink ->
                                front.colour().over(ink.colour(), front.alpha()).distance(ink.colour()) >= DIMMED)
                        .map(ink -> Element.of(rear.id(), rear.kind(), rear.phrase(), ink))
                        .anyMatch(stroke -> stroke.support().shared(under) >= LEAST_CUT);
    }

    /** A line that ends behind a bar might just as well stop short of it. */
    private static boolean comesOut(Sight sight, Overlap pair) {
        if (pair.rear().kind() != Kind.LINE || pair.front().kind() != Kind.BAR) {
            return true;
        }
        Box bar = sight.bounds(pair.front());
        int facet = requireNonNull(pair.front().datum()).facet();
        boolean across = sight.scene.facets().get(facet).coordinates() == Coordinates.HORIZONTAL;
        Box page = sight.bounds(pair.rear());
        double reach = across ? bar.height() : bar.width();
        Box before = across
                ? new Box(page.left(), bar.top() - reach, page.right(), bar.top())
                : new Box(bar.left() - reach, page.top(), bar.left(), page.bottom());
        Box after = across ? before.moved(0, 2 * reach) : before.moved(2 * reach, 0);
        Support line = sight.clear(pair.rear());
        return line.shared(before.pixels()) >= LEAST_CUT && line.shared(after.pixels()) >= LEAST_CUT;
    }
}
