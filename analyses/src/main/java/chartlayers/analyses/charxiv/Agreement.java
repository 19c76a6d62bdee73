package chartlayers.analyses.charxiv;

import chartlayers.analyses.statistics.Difference;
import chartlayers.analyses.statistics.Estimate;
import java.util.Locale;

/**
 * Two judges on the same replies.
 *
 * @param same the percentage of verdicts that are the same
 * @param kappa Cohen's; NaN where both judges give one and the same score throughout
 * @param difference the first judge's score less the second's
 */
public record Agreement(Estimate same, double kappa, Difference difference) {
    @Override
    public String toString() {
        return "agreement " + same
                + (Double.isNaN(kappa) ? "" : String.format(Locale.ROOT, "; kappa %.2f", kappa))
                + "; difference in score " + difference;
    }
}
