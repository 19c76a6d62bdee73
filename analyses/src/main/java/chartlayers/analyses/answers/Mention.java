package chartlayers.analyses.answers;

/**
 * Tokens {@code start} to {@code end} of a reply, which name a choice.
 *
 * @param choice its index, or {@link #NO_CHOICE}
 */
record Mention(int choice, Form form, int start, int end) {
    /** For a letter beyond the last choice, or one that is given with another choice's text. */
    static final int NO_CHOICE = -1;

    enum Form {
        /** A letter, with or without its text. */
        LETTER,
        /** A choice's text as it was shown. */
        TEXT,
        /** A choice's text in other case, which may be an everyday word, as in "the data label". */
        LOOSE_TEXT,
        /** A statement of which choice is in front. */
        ORDER
    }
}
