package chartlayers.scenes.edits;

import chartlayers.scenes.Slugs;
import org.jspecify.annotations.Nullable;

/** What an edit tests. The relations give its routes, and counts of pixels decide among them. */
public enum EditFamily {
    /** It changes which of a pair is in front. */
    REORDER,
    /** It changes a mark where that overlaps something else, and the order must survive. */
    VISIBILITY,
    /** It changes a mark, and the mark's legend, colorbar, size legend or data label must follow. */
    BINDING,
    /** Any other. */
    LOCAL;

    /** k: how many pixels of the overlap O must change for an edit to count as visibility. */
    public static final int OVERLAP_ACTIVE = 16;

    /** The fewest pixels that O can have. */
    static final int MIN_OVERLAP = 32;

    /** How many pixels must change in a reorder, and in both target and partner of a binding edit. */
    static final int MIN_ACTIVE = 16;

    /**
     * The first family that the counts verify. A count is null where the edit is not on that route.
     *
     * @param activePixels |V|
     * @param targetActive |T ∩ V|
     * @param overlapActive |O ∩ V|
     * @param partnerActive |D ∩ V|
     * @param k the least |O ∩ V|; the benchmark's own is {@link #OVERLAP_ACTIVE}
     */
    public static EditFamily of(
            boolean reorders,
            int activePixels,
            @Nullable Integer targetActive,
            @Nullable Integer overlapActive,
            @Nullable Integer partnerActive,
            int k) {
        if (reorders && activePixels >= MIN_ACTIVE) {
            return REORDER;
        }
        if (reaches(overlapActive, k)) {
            return VISIBILITY;
        }
        return reaches(targetActive, MIN_ACTIVE) && reaches(partnerActive, MIN_ACTIVE) ? BINDING : LOCAL;
    }

    private static boolean reaches(@Nullable Integer count, int least) {
        return count != null && count >= least;
    }

    /** The name in tables, such as {@code visibility}. */
    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
