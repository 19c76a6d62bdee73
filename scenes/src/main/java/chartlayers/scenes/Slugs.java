package chartlayers.scenes;

import java.util.Locale;

/** The names of constants in ids, tables and manifests. */
public final class Slugs {
    private Slugs() {}

    /** Such as {@code data-label} for {@code DATA_LABEL}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
