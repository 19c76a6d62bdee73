package chartlayers.analyses.scoring;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;

/** An input and its reference, against which any number of predictions can be scored. All are opaque. */
public final class EditTarget {
    private final Raster input;
    private final Raster reference;
    private final double ssimNoEdit;

    /** Refuses a reference of another size than the input, or equal to it. */
    public EditTarget(Raster input, Raster reference) {
        this.input = input;
        this.reference = reference;
        if (input.width() != reference.width() || input.height() != reference.height()) {
            throw new InputException("the reference is " + reference.width() + "x" + reference.height()
                    + ", but its input is " + input.width() + "x" + input.height());
        } else if (input.equals(reference)) {
            throw new InputException("the reference is equal to its input, so there is no edit to score");
        } else if (Math.min(input.width(), input.height()) < SsimFilter.WINDOW) {
            throw new InputException("the reference is smaller than SSIM's window of 11x11 pixels");
        }
        ssimNoEdit = 100 * Ssim.of(input, reference);
    }

    /** SSIM of the input and the reference, in percent. */
    public double ssimNoEdit() {
        return ssimNoEdit;
    }

    /** Scores a prediction of any size. */
    public ScoredEdit score(Raster prediction, Normalisation normalisation) {
        Raster normalised = normalisation.apply(prediction, input);
        var agreement = new Agreement(input, reference, normalised);
        var scores = new PixelScores(
                100 * agreement.miou(),
                100 * agreement.editAccuracy(),
                100 * agreement.preservationAccuracy(),
                100 * Ssim.of(normalised, reference),
                ssimNoEdit);
        return new ScoredEdit(input, reference, normalised, scores);
    }
}
