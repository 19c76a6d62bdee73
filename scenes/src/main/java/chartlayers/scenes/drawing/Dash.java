package chartlayers.scenes.drawing;

import chartlayers.scenes.Slugs;
import java.awt.BasicStroke;

/** The pattern of a line. */
public enum Dash {
    SOLID,
    DASHED,
    DOTTED,
    DASH_DOT;

    /** The lengths of its strokes and gaps in turn, in pixels, on a line of some width. A solid line has none. */
    public float[] lengths(double width) {
        float unit = (float) Math.max(width, 2);
        return switch (this) {
            case SOLID -> new float[0];
            case DASHED -> new float[] {3.5f * unit, 1.5f * unit};
            case DOTTED -> new float[] {unit, unit};
            case DASH_DOT -> new float[] {5 * unit, 1.5f * unit, unit, 1.5f * unit};
        };
    }

    BasicStroke stroke(float width) {
        return new BasicStroke(
                width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, this == SOLID ? null : lengths(width), 0);
    }

    /** In words, such as {@code dash-dot}. */
    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
