package chartlayers.analyses.scoring;

import chartlayers.analyses.images.Images;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;

/**
 * One prediction beside its input and reference, with its scores and a picture of where it went wrong.
 *
 * @param prediction as it was scored, at the input's size
 */
public record ScoredEdit(Raster input, Raster reference, Raster prediction, PixelScores scores) {
    /** Scores a prediction of any size as the protocol says. */
    public static ScoredEdit of(Raster input, Raster reference, Raster prediction) {
        return new EditTarget(Images.opaque(input), Images.opaque(reference))
                .score(Images.opaque(prediction), Normalisation.CENTRE);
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
