package chartlayers.scenes.edits;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.edits.Page.Piece;
import chartlayers.scenes.raster.Support;
import java.util.LinkedHashMap;
import java.util.Map;

/** The marks that others cover so well that a reader cannot tell their shape. No edit may depend on that shape. */
final class Hiding {
    /** Nothing shows through a mark more opaque than this. */
    private static final double OPAQUE = 0.9;

    /** Nor through two that are each as opaque as this. */
    private static final double DENSE = 0.75;

    /** A 3D bar's value is told by this many pixels at its top. */
    private static final int TOP = 14;

    /** The covered pixels of each hidden mark. */
    private final Map<Piece, Support> hidden = new LinkedHashMap<>();

    Hiding(Page page) {
        for (Piece mark : page.where(element -> element.layer() == Layer.DATA)) {
            Support cover = cover(page, mark);
            if (!cover.isEmpty()) {
                Support telling = telling(mark);
                Support covered = telling.and(cover);
                if (covered.size() > tolerance(mark) * telling.size()) {
                    hidden.put(mark, covered);
                }
            }
        }
    }

    boolean hides(Piece mark) {
        return hidden.containsKey(mark);
    }

    /** Refuses an edit that moves or uncovers a hidden mark. */
    void check(Page after) {
        hidden.forEach((mark, covered) -> {
            Piece now = after.find(mark.id());
            if (now != null
                    && (!now.liesLike(mark)
                            || covered.size() - covered.shared(cover(after, now)) >= EditFamily.MIN_ACTIVE)) {
                throw Drop.HIDDEN.because("its result depends on " + mark.element.phrase() + ", which the input hides");
            }
        });
    }

    private static Support cover(Page page, Piece mark) {
        Support once = Support.EMPTY;
        Support cover = Support.EMPTY;
        for (Piece other : page.near(mark.bounds())) {
            boolean thin = other.kind() == Kind.LINE || other.kind() == Kind.FITTED_LINE;
            if (other.order > mark.order
                    && !thin
                    && other.element.alpha() >= DENSE
                    && Overlap.canPair(other.element, mark.element)) {
                Support shared = mark.support().and(other.support());
                cover = cover.or(other.element.alpha() > OPAQUE ? shared : shared.and(once));
                once = once.or(shared);
            }
        }
        return cover;
    }

    /** The pixels from which a mark's values are read. */
    private static Support telling(Piece mark) {
        Box box = mark.bounds();
        if (mark.kind() == Kind.BAR_3D) {
            return mark.support()
                    .and(Box.sized(box.left(), box.top(), box.width(), TOP).pixels());
        }
        return isFill(mark) ? mark.support().minus(mark.support().eroded()) : mark.support();
    }

    /** A circle or a line can be completed from a part of it, but any stretch of an area's edge may hide a corner. */
    private static double tolerance(Piece mark) {
        return isFill(mark) ? 0.15 : 0.7;
    }

    private static boolean isFill(Piece mark) {
        return mark.kind() == Kind.AREA || mark.kind() == Kind.RADAR_POLYGON;
    }
}
