package chartlayers.analyses.scoring;

import java.io.Serializable;
import java.util.Locale;

/**
 * The scores that need only the three images, in percent. The first three are means over the tolerances ΔE 0 to 10.
 *
 * @param miou the headline: rightly changed pixels, over those that should change or were wrongly changed
 * @param editAccuracy the share of the pixels that should change which match the reference
 * @param preservationAccuracy the share of the other pixels which match it
 * @param ssim of the prediction and the reference
 * @param ssimNoEdit of the input and the reference, which an editor gets by doing nothing
 */
public record PixelScores(double miou, double editAccuracy, double preservationAccuracy, double ssim, double ssimNoEdit)
        implements Serializable {

    /** How far SSIM is above that of doing nothing. */
    public double ssimGain() {
        return ssim - ssimNoEdit;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "mIoU %.1f, edit accuracy %.1f, preservation %.1f, SSIM %.2f (%+.2f on no edit)",
                miou,
                editAccuracy,
                preservationAccuracy,
                ssim,
                ssimGain());
    }
}
