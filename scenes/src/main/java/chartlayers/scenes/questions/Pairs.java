package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Overlap;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which overlapping pairs are asked about, and keys for them that owe nothing to which is in front. */
final class Pairs {
    /** Marks of these classes overlap their own class. */
    private static final Set<Kind> LIKE_PAIRS =
            EnumSet.of(Kind.AREA, Kind.RADAR_POLYGON, Kind.BUBBLE, Kind.POINT, Kind.BAR_3D);

    private Pairs() {}

    /** Whether a chart with an element of this class could have such a pair. */
    static boolean mayHave(Kind kind) {
        return LIKE_PAIRS.contains(kind) || kind == Kind.LINE;
    }

    /** The kind of overlap, or null if questions are not asked of it. */
    static @Nullable String relation(Overlap pair) {
        Set<Kind> kinds = EnumSet.of(pair.front().kind(), pair.rear().kind());
        if (kinds.size() == 1) {
            return LIKE_PAIRS.containsAll(kinds) ? pair.front().kind().toString() : null;
        }
        return !kinds.contains(Kind.LINE)
                ? null
                : kinds.contains(Kind.BAR) ? "line-bar" : kinds.contains(Kind.AREA) ? "line-area" : null;
    }

    static boolean isRound(Overlap pair) {
        return pair.front().kind() == Kind.BUBBLE || pair.front().kind() == Kind.POINT;
    }

    static boolean sameSeries(Overlap pair) {
        return Objects.equals(pair.front().series(), pair.rear().series());
    }

    static String key(Overlap pair) {
        return unordered(pair.front().id(), pair.rear().id());
    }

    static String seriesKey(Overlap pair) {
        return unordered(
                requireNonNull(pair.front().series()),
                requireNonNull(pair.rear().series()));
    }

    private static String unordered(String one, String other) {
        return one.compareTo(other) < 0 ? one + "\n" + other : other + "\n" + one;
    }
}
