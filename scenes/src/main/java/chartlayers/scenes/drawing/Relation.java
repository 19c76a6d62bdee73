package chartlayers.scenes.drawing;

import chartlayers.scenes.Slugs;

/** How a mark is tied to a partner in another layer. */
public enum Relation {
    LEGEND,
    DATA_LABEL,
    CATEGORY,
    ROW,
    COLUMN,
    MARK_LABEL,
    CALLOUT,
    COLORBAR,
    SIZE_LEGEND;

    /** The name in tables, such as {@code data-label}. */
    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
