package chartlayers.analyses.store;

import java.util.Map;

/**
 * A benchmark's {@code manifest.json}. It is written last, so a folder that has one is complete.
 *
 * @param counts of charts, and of candidate and kept items
 * @param drops how many candidates were dropped, by kind of item and then by reason
 * @param fingerprint a hash of the content, which runs record
 */
public record Manifest(
        int format,
        long seed,
        Map<String, Object> settings,
        Map<String, Integer> counts,
        Map<String, Map<String, Integer>> drops,
        String fingerprint) {
    public static final String FILE = "manifest.json";
    public static final int FORMAT = 1;
}
