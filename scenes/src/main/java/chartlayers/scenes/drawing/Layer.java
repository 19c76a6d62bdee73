package chartlayers.scenes.drawing;

import chartlayers.scenes.Slugs;

/** The job that an element does in a chart. Every element has exactly one. */
public enum Layer {
    /** Locates marks: axes, ticks, grid lines and their labels. */
    REFERENCE,
    /** Encodes values: bars, lines, points and the other marks. */
    DATA,
    /** Explains, tied to no mark or scale: titles, notes and captions. */
    TEXT,
    /** Takes its meaning from marks: legends, colorbars, data labels and callouts. */
    DEPENDENT;

    /** The name in files and tables, such as {@code reference}. */
    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
