package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Fault;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.edits.Page.Piece;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tests that drop a candidate: first those that need only its drawing, then those that need its pixels. */
final class Screening {
    /** A recolouring must move its pixels by more than this ΔE on average. */
    static final int RECOLOUR_DISTANCE = 20;

    /** The share of a text's box that marks may newly take. */
    private static final double CROWDED = 0.04;

    /** The least contrast ratio that an edit may leave between words and their ground. */
    private static final double LEGIBLE = 2.5;

    /** How far a point or a bubble may stick out of the plot area, in pixels. */
    private static final int OVERHANG = 3;

    private Screening() {}

    static void drawn(Source chart, Page after) {
        Page before = chart.page;
        List<Piece> moved = after.pieces.stream()
                .filter(piece -> !piece.liesLike(before.find(piece.id())))
                .toList();
        if (moved.stream().anyMatch(piece -> !piece.isMark())) {
            for (Fault fault : after.drawing.faults()) {
                if (!chart.faults.contains(fault)) {
                    throw (fault.clipped() ? Drop.CLIPS : Drop.COLLIDES).because(fault.toString());
                }
            }
        }
        moved.forEach(piece -> checkInside(chart, piece));
        moved.stream()
                .map(Piece::bounds)
                .reduce(Box::union)
                .ifPresent(region -> after.near(region).forEach(piece -> checkRoom(before, after, piece)));
        chart.hiding.check(after);
    }

    static void painted(Subtype subtype, Page before, Page after, Difference difference) {
        if (difference.changed() == 0) {
            throw Drop.NO_CHANGE.because("it changes no pixel");
        }
        if (difference.active().size() < EditFamily.MIN_ACTIVE) {
            throw Drop.FAINT.because("it visibly changes fewer than " + EditFamily.MIN_ACTIVE + " pixels");
        }
        if (subtype.recolours() && difference.meanDistance() <= RECOLOUR_DISTANCE) {
            throw Drop.FAINT.because("the new colour is within ΔE " + RECOLOUR_DISTANCE + " of the old one, as drawn");
        }
        for (Piece piece : after.pieces) {
            if (piece.element.text() != null && subtype != Subtype.CUSTOM) {
                checkContrast(before.find(piece.id()), piece, difference);
            }
        }
    }

    private static void checkInside(Source chart, Piece mark) {
        if (mark.kind() == Kind.BUBBLE || mark.kind() == Kind.POINT) {
            Box area = chart.layout
                    .facets()
                    .get(requireNonNull(mark.element.datum()).facet())
                    .area()
                    .grown(OVERHANG);
            Piece old = chart.page.find(mark.id());
            if (!area.contains(mark.bounds()) && (old == null || area.contains(old.bounds()))) {
                throw Drop.CLIPS.because(mark.id() + " leaves the plot area");
            }
        }
    }

    /** Words may stay on marks, but not come to lie on them, nor slip off their own. */
    private static void checkRoom(Page before, Page after, Piece piece) {
        boolean frame = piece.kind() == Kind.LEGEND_FRAME;
        if (!frame && (piece.element.text() == null || piece.kind() == Kind.TICK_LABEL)) {
            return;
        }
        Piece old = before.find(piece.id());
        double foreign = share(after, piece, false) - (old == null ? 0 : share(before, old, false));
        if (foreign > (frame ? 0 : CROWDED)) {
            throw Drop.COLLIDES.because(piece.id() + " would lie on other marks");
        }
        double own = share(after, piece, true);
        double ownBefore = old == null ? 0 : share(before, old, true);
        if (own < 1 && (ownBefore == 1 || own - ownBefore > CROWDED)) {
            throw Drop.COLLIDES.because(piece.id() + " would cross the edge of its mark");
        }
    }

    /** The share of a piece's box that is taken by the marks that it labels, or by the others. */
    private static double share(Page page, Piece piece, boolean own) {
        Box box = wordsBox(piece);
        List<Piece> marks = page.near(box).stream()
                .filter(mark -> mark.isMark() && labels(piece, mark) == own)
                .toList();
        if (marks.isEmpty()) {
            return 0;
        }
        Support pixels = box.pixels();
        return (double) Support.union(marks.stream()
                                .map(mark -> pixels.and(mark.support()))
                                .toList())
                        .size()
                / Math.max(1, pixels.size());
    }

    /** Its box without a callout's leader line. */
    private static Box wordsBox(Piece piece) {
        Text text = piece.element.text();
        return text != null && piece.element.inks().size() > 1 ? text.bounds() : piece.bounds();
    }

    private static boolean labels(Piece label, Piece mark) {
        return !label.kind().inLegend()
                && mark.element.bindings().stream()
                        .anyMatch(binding -> binding.partner().equals(label.id()));
    }

    private static void checkContrast(@Nullable Piece old, Piece words, Difference difference) {
        double now = contrast(words, difference.after());
        if (now < LEGIBLE && (old == null || now < contrast(old, difference.before()))) {
            throw Drop.ILLEGIBLE.because(words.id() + " would be hard to read on its ground");
        }
    }

    /** With the ground at the corners of its box. The worst corner is let off, since a thin line may cross there. */
    private static double contrast(Piece words, Raster raster) {
        Colour ink = words.element.colour();
        List<Xy> corners = wordsBox(words).grown(1).corners();
        double[] ratios = new double[corners.size()];
        for (int i = 0; i < ratios.length; i++) {
            int x = (int)
                    Math.max(0, Math.min(raster.width() - 1, corners.get(i).x()));
            int y = (int)
                    Math.max(0, Math.min(raster.height() - 1, corners.get(i).y()));
            ratios[i] = ink.contrast(new Colour(raster.at(x, y)));
        }
        Arrays.sort(ratios);
        return ratios[1];
    }
}
