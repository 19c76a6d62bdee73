package chartlayers.analyses.charxiv;

import java.util.Locale;

/** CharXiv's two kinds of task. */
public enum Mode {
    /** One open question a figure. */
    REASONING,
    /** Four questions a figure, from 19 templates. */
    DESCRIPTIVE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
