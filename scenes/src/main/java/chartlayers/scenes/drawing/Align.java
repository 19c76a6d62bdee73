package chartlayers.scenes.drawing;

/** Which part of a text sits at its anchor: its left or top, its centre, or its right or baseline. */
public enum Align {
    START,
    MIDDLE,
    END;

    /** The point so far along from one coordinate to another. */
    public double between(double start, double end) {
        return switch (this) {
            case START -> start;
            case MIDDLE -> (start + end) / 2;
            case END -> end;
        };
    }
}
