package chartlayers.scenes.drawing;

import chartlayers.scenes.Interrupts;
import chartlayers.scenes.raster.Support;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Two marks that share pixels. The one painted later is in front.
 *
 * @param pixels how many pixels their supports share
 * @param ratio that number as a share of the smaller support
 */
public record Overlap(Element front, Element rear, int pixels, double ratio) {
    /** The least that counts as an overlap: a number of pixels, and a share of the smaller support. */
    public record Threshold(int pixels, double ratio) {
        /** The benchmark's own. */
        public static final Threshold DEFAULT = new Threshold(80, 0.015);

        /** Whether two supports that share so many pixels overlap. */
        public boolean admits(int shared, Support one, Support other) {
            return shared >= pixels && share(shared, one, other) >= ratio;
        }
    }

    /** Whether two elements are a pair: marks of different series, or two bubbles, points or 3D bars, that do not merely abut. */
    public static boolean canPair(Element one, Element other) {
        if (one.layer() != Layer.DATA || other.layer() != Layer.DATA || one.id().equals(other.id())) {
            return false;
        }
        if (one.kind() == other.kind() && one.tiled() && other.tiled()) {
            return false;
        }
        boolean separate = one.kind() == Kind.BUBBLE || one.kind() == Kind.POINT || one.kind() == Kind.BAR_3D;
        return (separate && one.kind() == other.kind()) || !Objects.equals(one.series(), other.series());
    }

    /** The pixels that they share. */
    public Support shared() {
        return front.support().and(rear.support());
    }

    static List<Overlap> among(List<Element> elements, Threshold least) {
        List<Element> marks = elements.stream()
                .filter(element -> element.layer() == Layer.DATA && couldHold(element.bounds(), least.pixels))
                .toList();
        var overlaps = new ArrayList<Overlap>();
        for (var pair : Neighbours.of(marks.stream().map(Element::bounds).toList())) {
            Interrupts.check();
            Element rear = marks.get(pair.earlier());
            Element front = marks.get(pair.later());
            if (canPair(front, rear)) {
                Support above = front.support();
                Support below = rear.support();
                int pixels = above.shared(below);
                if (least.admits(pixels, above, below)) {
                    overlaps.add(new Overlap(front, rear, pixels, share(pixels, above, below)));
                }
            }
        }
        return List.copyOf(overlaps);
    }

    private static double share(int shared, Support one, Support other) {
        return (double) shared / Math.min(one.size(), other.size());
    }

    private static boolean couldHold(Box bounds, int pixels) {
        return (Math.ceil(bounds.right()) - Math.floor(bounds.left()))
                        * (Math.ceil(bounds.bottom()) - Math.floor(bounds.top()))
                >= pixels;
    }
}
