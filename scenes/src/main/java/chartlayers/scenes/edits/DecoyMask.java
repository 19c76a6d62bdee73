package chartlayers.scenes.edits;

import chartlayers.scenes.Slugs;
import chartlayers.scenes.colour.Lab;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;

/**
 * The pixels M on which an edit's reference and its decoy plainly differ, and so show whether an editor kept the order
 * or the binding.
 */
public final class DecoyMask {
    /** A pixel is active, in V, when its channels change by at least this much on average. */
    private static final int ACTIVE_DIFFERENCE = 3;

    /** A pixel is in M when reference and decoy are further apart than this ΔE. */
    static final int DISTANCE = 10;

    /** With fewer pixels in M there is no decoy. */
    private static final int MIN_PIXELS = 16;

    /** What a prediction did about the order or the binding. Only {@link #KEPT} scores. */
    public enum Outcome {
        KEPT,
        BROKEN,
        NEITHER,
        NOT_MADE;

        /** The word that a run stores. */
        @Override
        public String toString() {
            return Slugs.of(this).replace('-', ' ');
        }
    }

    private final Raster reference;
    private final Raster decoy;
    private final Support mask;

    private DecoyMask(Raster reference, Raster decoy, Support mask) {
        this.reference = reference;
        this.decoy = decoy;
        this.mask = mask;
    }

    /** M for two images of one size, or nothing if they are too alike to make a decoy. */
    public static Optional<DecoyMask> of(Raster reference, Raster decoy) {
        Support differing = Support.differing(reference, decoy, (x, y) -> isApart(reference.at(x, y), decoy.at(x, y)));
        if (differing.size() < MIN_PIXELS) {
            return Optional.empty();
        }
        Support eroded = differing.eroded();
        return Optional.of(new DecoyMask(reference, decoy, eroded.size() < MIN_PIXELS ? differing : eroded));
    }

    /** Whether {@link #of} would find an M, which this learns from the first few pixels that differ. */
    static boolean tellsApart(Raster reference, Raster decoy) {
        int[] one = reference.pixels();
        int[] other = decoy.pixels();
        int found = 0;
        for (int at = 0; found < MIN_PIXELS; at++) {
            int equal = Arrays.mismatch(one, at, one.length, other, at, other.length);
            if (equal < 0) {
                return false;
            }
            at += equal;
            found += isApart(one[at], other[at]) ? 1 : 0;
        }
        return true;
    }

    /** V: the pixels that an edit visibly changes. */
    public static Support active(Raster input, Raster reference) {
        return Support.differing(input, reference, (x, y) -> isActive(input.at(x, y), reference.at(x, y)));
    }

    /** Whether a pixel that goes from one colour to the other is in V. */
    public static boolean isActive(int before, int after) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            sum += Math.abs(((before >> shift) & 0xff) - ((after >> shift) & 0xff));
        }
        return sum >= 3 * ACTIVE_DIFFERENCE;
    }

    /** The pixels of M. */
    public Support pixels() {
        return mask;
    }

    /** Judges a prediction of the input's size. Where all of V lies in M, M alone decides. */
    public Outcome judge(Raster input, Raster prediction) {
        Support elsewhere = active(input, reference).minus(mask);
        if (!elsewhere.isEmpty()
                && distance(prediction, reference, elsewhere) >= distance(prediction, input, elsewhere)) {
            return Outcome.NOT_MADE;
        }
        double toReference = distance(prediction, reference, mask);
        double toDecoy = distance(prediction, decoy, mask);
        if (Math.min(toReference, toDecoy) > distance(reference, decoy, mask) / 2) {
            return Outcome.NEITHER;
        }
        return toReference < toDecoy ? Outcome.KEPT : Outcome.BROKEN;
    }

    private static boolean isApart(int one, int other) {
        return Lab.distance(one, other) > DISTANCE;
    }

    /** The mean CIE76 distance over a mask. */
    private static double distance(Raster one, Raster other, Support mask) {
        var distances = new DoubleSummaryStatistics();
        mask.forEach((x, y) -> distances.accept(Lab.distance(one.at(x, y), other.at(x, y))));
        return distances.getAverage();
    }
}
