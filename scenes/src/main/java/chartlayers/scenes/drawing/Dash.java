package chartlayers.scenes.drawing;

import java.awt.BasicStroke;
import java.util.Locale;

/** The pattern of a line. */
public enum Dash {
    SOLID,
    DASHED,
    DOTTED,
    DASH_DOT;

    BasicStroke stroke(float width) {
        float unit = Math.max(width, 2);
        float[] pattern = switch (this) {
            case SOLID -> null;
            case DASHED -> new float[] {3.5f * unit, 1.5f * unit};
            case DOTTED -> new float[] {unit, unit};
            case DASH_DOT -> new float[] {5 * unit, 1.5f * unit, unit, 1.5f * unit};
        };
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, pattern, 0);
    }

    /** In words, such as {@code dash-dot}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
