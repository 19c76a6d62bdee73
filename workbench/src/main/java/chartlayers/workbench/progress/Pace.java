package chartlayers.workbench.progress;

import java.util.Locale;

/** Count, rate and time left, in words. What was done before {@code startNanos} does not count toward the rate. */
record Pace(Progress.Unit unit, long doneAtStart, long total, long startNanos) {
    double share(long done) {
        return total <= 0 ? 0 : Math.min(1, (double) done / total);
    }

    /** Such as {@code 12/40, 6.5 s each, 3:02 left}. */
    String describe(long done, long nowNanos) {
        double seconds = Math.max(1e-3, (nowNanos - startNanos) / 1e9);
        double rate = (done - doneAtStart) / seconds;
        boolean bytes = unit == Progress.Unit.BYTES;
        String count = bytes ? format("%.1f/%.1f MB", done / 1e6, total / 1e6) : format("%,d/%,d", done, total);
        if (rate <= 0) {
            return count;
        }
        String speed = bytes
                ? format("%.1f MB/s", rate / 1e6)
                : rate < 1 ? format("%.1f s each", 1 / rate) : format(rate < 10 ? "%.1f/s" : "%,.0f/s", rate);
        return count + ", " + speed + ", "
                + (done < total ? clock((total - done) / rate) + " left" : "took " + clock(seconds));
    }

    private static String clock(double seconds) {
        long whole = Math.round(seconds);
        return whole < 3600
                ? format("%d:%02d", whole / 60, whole % 60)
                : format("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
