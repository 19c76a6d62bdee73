package chartlayers.scenes.edits;

import chartlayers.scenes.Slugs;

/** The operations that edits are made of. */
public enum Subtype {
    SET_VALUE(Category.DATA, 8),
    SCALE_SERIES(Category.DATA, 5),
    SHIFT_SERIES(Category.DATA, 3),
    SWAP_VALUES(Category.DATA, 4),
    TRANSFER_VALUE(Category.DATA, 8),
    SHIFT_BOX(Category.DATA, 8),
    MOVE_POINT(Category.DATA, 7),
    RESIZE_BUBBLE(Category.DATA, 8),
    REMOVE_SERIES(Category.DATA, 4),
    MOVE_REFERENCE(Category.DATA, 10),

    RECOLOR_SERIES(Category.VISUAL, 7),
    RECOLOR_MARK(Category.VISUAL, 3),
    OPACITY(Category.VISUAL, 4),
    OUTLINE(Category.VISUAL, 4),
    LINE_WIDTH(Category.VISUAL, 5),
    LINE_DASH(Category.VISUAL, 8),
    MARKER_SHAPE(Category.VISUAL, 7),
    MARKER_SIZE(Category.VISUAL, 6),
    BUBBLE_SCALE(Category.VISUAL, 16),
    COLORMAP(Category.VISUAL, 10),
    GRID_COLOR(Category.VISUAL, 0.5),
    GRID_DASH(Category.VISUAL, 1.2),
    BACKGROUND(Category.VISUAL, 0.4),
    PLOT_BACKGROUND(Category.VISUAL, 1),

    REWORD(Category.TEXT, 1.5),
    RENAME_SERIES(Category.TEXT, 1.2),
    RENAME_CATEGORY(Category.TEXT, 2),
    TEXT_SIZE(Category.TEXT, 1.2),
    TEXT_COLOR(Category.TEXT, 1.2),
    TEXT_WEIGHT(Category.TEXT, 1.5),
    TEXT_FONT(Category.TEXT, 1.2),

    BRING_TO_FRONT(Category.LAYOUT, 8),
    SEND_TO_BACK(Category.LAYOUT, 8),
    MOVE_LEGEND(Category.LAYOUT, 2.5),
    LEGEND_ORDER(Category.LAYOUT, 1),
    REMOVE_LEGEND(Category.LAYOUT, 0.6),
    AXIS_RANGE(Category.LAYOUT, 1),
    TICK_STEP(Category.LAYOUT, 1),
    COLORBAR_RANGE(Category.LAYOUT, 6),
    BAR_WIDTH(Category.LAYOUT, 2),
    DONUT_HOLE(Category.LAYOUT, 4),
    TOGGLE_GRID(Category.LAYOUT, 1.2),
    TITLE_ALIGN(Category.LAYOUT, 0.7),
    MOVE_NOTE(Category.LAYOUT, 3),
    REMOVE_TEXT(Category.LAYOUT, 0.8),
    ADD_LABELS(Category.LAYOUT, 6),
    REMOVE_LABELS(Category.LAYOUT, 2),

    /** A user's own change. No benchmark has one. */
    CUSTOM(Category.CUSTOM, 0);

    /** What a subtype changes. */
    public enum Category {
        /** The values that are drawn. */
        DATA,
        /** How marks and guides look. */
        VISUAL,
        /** One text's words or lettering. */
        TEXT,
        /** What is shown, where, and in what order. */
        LAYOUT,
        CUSTOM;

        /** The name in tables, such as {@code visual}. */
        @Override
        public String toString() {
            return Slugs.of(this);
        }
    }

    private final Category category;

    /** How readily it is drawn. Those that suit few charts weigh more, so that a benchmark has enough of each. */
    final double weight;

    Subtype(Category category, double weight) {
        this.category = category;
        this.weight = weight;
    }

    public Category category() {
        return category;
    }

    /** Whether all that it does is change a colour, which must then move plainly. */
    boolean recolours() {
        return recoloursMarks()
                || this == COLORMAP
                || this == GRID_COLOR
                || this == BACKGROUND
                || this == PLOT_BACKGROUND
                || this == TEXT_COLOR;
    }

    boolean recoloursMarks() {
        return this == RECOLOR_SERIES || this == RECOLOR_MARK;
    }

    /** The name in tables, such as {@code set-value}. */
    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
