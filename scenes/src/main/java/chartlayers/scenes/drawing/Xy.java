package chartlayers.scenes.drawing;

/** A place in a picture, in pixels from its top left corner. */
public record Xy(double x, double y) {
    public Xy plus(double dx, double dy) {
        return new Xy(x + dx, y + dy);
    }

    /** The place at a distance from this one, at an angle in radians clockwise from twelve o'clock. */
    public Xy towards(double angle, double distance) {
        return plus(distance * StrictMath.sin(angle), -distance * StrictMath.cos(angle));
    }

    public double distance(Xy other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }
}
