package chartlayers.analyses.store;

import org.jspecify.annotations.Nullable;

/**
 * A row of an edit run's {@code results.arrow}. Scores are in percent, and 0 where the request failed, but for
 * {@code ssimNoEdit}, which does not depend on the editor.
 *
 * @param ocrExact null unless the edit is eligible for OCR
 * @param order for an edit with that decoy: {@code kept}, {@code broken}, {@code neither} or {@code not made}
 * @param binding likewise
 * @param prediction the editor's image, relative to the benchmark; null for a baseline, whose image can be made again
 * @param width of the image as the editor returned it
 */
public record ScoreRow(
        String id,
        String status,
        double miou,
        double editAccuracy,
        double preservationAccuracy,
        double ssim,
        double ssimNoEdit,
        @Nullable Double ocrExact,
        @Nullable Double ocrNes,
        @Nullable String order,
        @Nullable String binding,
        @Nullable String prediction,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Double seconds)
        implements Result {

    /** The same scores, saying where the editor's image is stored and how long it took. */
    public ScoreRow from(@Nullable String image, @Nullable Double taken) {
        return new ScoreRow(
                id,
                status,
                miou,
                editAccuracy,
                preservationAccuracy,
                ssim,
                ssimNoEdit,
                ocrExact,
                ocrNes,
                order,
                binding,
                image,
                width,
                height,
                taken);
    }
}
