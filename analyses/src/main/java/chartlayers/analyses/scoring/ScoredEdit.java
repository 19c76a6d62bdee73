package chartlayers.analyses.scoring;

import chartlayers.analyses.images.Images;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import java.util.Arrays;

/**
 * One prediction beside its input and reference, with its scores and a picture of where it went wrong.
 *
 * @param prediction as it was scored, at the input's size
 */
public record ScoredEdit(Raster input, Raster reference, Raster prediction, PixelScores scores) {
    /** Scores a prediction of any size as the protocol says. */
    public static ScoredEdit of(Raster input, Raster reference, Raster prediction) {
        return of(input, reference, prediction, Normalisation.CENTRE);
    }

    /** Scores a prediction that is brought to the input's size in the given way. */
    public static ScoredEdit of(Raster input, Raster reference, Raster prediction, Normalisation normalisation) {
        Raster before = Images.opaque(input);
        Raster after = Images.opaque(reference);
        checkPair(before, after);
        Raster normalised = normalisation.apply(prediction, before);
        var agreement = new Agreement(before, after, normalised);
        var scores = new PixelScores(
                100 * agreement.miou(),
                100 * agreement.editAccuracy(),
                100 * agreement.preservationAccuracy(),
                100 * Ssim.of(normalised, after),
                100 * Ssim.of(before, after));
        return new ScoredEdit(before, after, normalised, scores);
    }

    /** Refuses an input and a reference against which no prediction can be scored. */
    public static void checkPair(Raster input, Raster reference) {
        if (input.width() != reference.width() || input.height() != reference.height()) {
            throw new InputException("the reference is " + reference.width() + "x" + reference.height()
                    + ", but its input is " + input.width() + "x" + input.height());
        } else if (Arrays.equals(input.pixels(), reference.pixels())) {
            throw new InputException("the reference is equal to its input, so there is no edit to score");
        } else if (Math.min(input.width(), input.height()) < SsimFilter.WINDOW) {
            throw new InputException("the reference is smaller than SSIM's window of 11x11 pixels");
        }
    }

    /** The pixels rightly changed, missed and wrongly changed at ΔE 5, over a faint copy of the reference. */
    public Raster map() {
        return map(EditPicture.TOLERANCE);
    }

    /** The same at a tolerance from 0 to 10. */
    public Raster map(int tolerance) {
        if (tolerance < 0 || tolerance >= Agreement.TOLERANCES) {
            throw new InputException("the tolerance is from 0 to 10, not " + tolerance);
        }
        return EditPicture.map(this, tolerance);
    }

    /** Input, reference, prediction and map in one image. */
    public Raster picture() {
        return EditPicture.of(this);
    }

    @Override
    public String toString() {
        return scores.toString();
    }
}
