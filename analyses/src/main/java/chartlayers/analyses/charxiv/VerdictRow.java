package chartlayers.analyses.charxiv;

import chartlayers.analyses.store.Result;
import org.jspecify.annotations.Nullable;

/**
 * A row of a judge's {@code results.arrow}. A verdict that is cut off or malformed has failed, like one that never came.
 *
 * @param score 1, 0, or {@link #FAILED}
 * @param response the judge's raw reply, or null where there was none
 */
public record VerdictRow(
        String id,
        String status,
        int score,
        @Nullable String extractedAnswer,
        @Nullable String response,
        @Nullable String note)
        implements Result {
    public static final int FAILED = -1;
}
