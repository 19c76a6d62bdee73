package chartlayers.scenes.edits;

import chartlayers.scenes.colour.Lab;
import chartlayers.scenes.raster.Raster;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * The pixels M on which an edit's reference and its decoy plainly differ, and so show whether an editor kept the order
 * or the binding. Masks are sets of pixel indices, {@code y * width + x}.
 */
public final class DecoyMask {
    /** A pixel is active, in V, when its channels change by at least this much on average. */
    public static final int ACTIVE_DIFFERENCE = 3;

    /** A pixel is in M when reference and decoy are further apart than this ΔE. */
    public static final int DISTANCE = 10;

    /** With fewer pixels in M there is no decoy. */
    public static final int MIN_PIXELS = 16;

    /** What a prediction did about the order or the binding. Only {@link #KEPT} scores. */
    public enum Outcome {
        KEPT("kept"),
        BROKEN("broken"),
        NEITHER("neither"),
        NOT_MADE("not made");

        private final String word;

        Outcome(String word) {
            this.word = word;
        }

        /** The word that a run stores. */
        @Override
        public String toString() {
            return word;
        }
    }

    private final Raster reference;
    private final Raster decoy;
    private final BitSet mask;

    private DecoyMask(Raster reference, Raster decoy, BitSet mask) {
        this.reference = reference;
        this.decoy = decoy;
        this.mask = mask;
    }

    /** M for two images of one size, or nothing if they are too alike to make a decoy. */
    public static Optional<DecoyMask> of(Raster reference, Raster decoy) {
        BitSet differing = differing(reference, decoy, (one, other) -> Lab.distance(one, other) > DISTANCE);
        if (differing.cardinality() < MIN_PIXELS) {
            return Optional.empty();
        }
        BitSet eroded = eroded(differing, reference.width());
        return Optional.of(new DecoyMask(reference, decoy, eroded.cardinality() < MIN_PIXELS ? differing : eroded));
    }

    /** V: the pixels that an edit visibly changes. */
    public static BitSet active(Raster input, Raster reference) {
        return differing(input, reference, DecoyMask::isActive);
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
    public BitSet pixels() {
        return (BitSet) mask.clone();
    }

    /** Judges a prediction of the input's size. Where all of V lies in M, M alone decides. */
    public Outcome judge(Raster input, Raster prediction) {
        BitSet elsewhere = active(input, reference);
        elsewhere.andNot(mask);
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

    private interface Difference {
        boolean counts(int one, int other);
    }

    /** Skips the runs of equal pixels, which are most of a chart. */
    private static BitSet differing(Raster first, Raster second, Difference difference) {
        int[] one = first.pixels();
        int[] other = second.pixels();
        var mask = new BitSet();
        for (int i = 0; i < one.length; i++) {
            if (one[i] == other[i]) {
                int equal = Arrays.mismatch(one, i, one.length, other, i, one.length);
                i = equal < 0 ? one.length : i + equal - 1;
            } else if (difference.counts(one[i], other[i])) {
                mask.set(i);
            }
        }
        return mask;
    }

    /** The mean CIE76 distance over a mask. */
    private static double distance(Raster one, Raster other, BitSet mask) {
        double sum = 0;
        for (int i = mask.nextSetBit(0); i >= 0; i = mask.nextSetBit(i + 1)) {
            sum += Lab.distance(one.pixels()[i], other.pixels()[i]);
        }
        return sum / mask.cardinality();
    }

    /** The pixels whose eight neighbours are in the mask too. */
    private static BitSet eroded(BitSet mask, int width) {
        var eroded = new BitSet();
        for (int i = mask.nextSetBit(width); i >= 0; i = mask.nextSetBit(i + 1)) {
            boolean inner = i % width > 0 && i % width < width - 1;
            for (int row = i - width; inner && row <= i + width; row += width) {
                inner = mask.get(row - 1) && mask.get(row) && mask.get(row + 1);
            }
            if (inner) {
                eroded.set(i);
            }
        }
        return eroded;
    }
}
