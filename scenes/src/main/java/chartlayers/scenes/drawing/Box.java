package chartlayers.scenes.drawing;

import chartlayers.scenes.raster.Support;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** An upright rectangle, in pixels from the picture's top left corner. */
public record Box(double left, double top, double right, double bottom) implements Outline {
    /** The box of some size with a given centre. */
    public static Box around(Xy centre, double width, double height) {
        return sized(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }

    /** The box of some size with a given top left corner. */
    public static Box sized(double left, double top, double width, double height) {
        return new Box(left, top, left + width, top + height);
    }

    /** The least box that holds some points. */
    public static Box holding(List<Xy> points) {
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (Xy point : points) {
            left = Math.min(left, point.x());
            top = Math.min(top, point.y());
            right = Math.max(right, point.x());
            bottom = Math.max(bottom, point.y());
        }
        return new Box(left, top, right, bottom);
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public Xy centre() {
        return new Xy((left + right) / 2, (top + bottom) / 2);
    }

    /** Its corners, clockwise from the top left. */
    public List<Xy> corners() {
        return List.of(new Xy(left, top), new Xy(right, top), new Xy(right, bottom), new Xy(left, bottom));
    }

    /** Larger by a margin on every side, or smaller if the margin is negative. */
    public Box grown(double margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    public Box moved(double dx, double dy) {
        return new Box(left + dx, top + dy, right + dx, bottom + dy);
    }

    /** With its sides on the nearest pixel edges, so that they are sharp. */
    public Box snapped() {
        return new Box(Math.rint(left), Math.rint(top), Math.rint(right), Math.rint(bottom));
    }

    /** The least box that holds both. */
    public Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** Whether they share more than an edge. */
    public boolean meets(Box other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    public boolean contains(Box other) {
        return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
    }

    public boolean contains(Xy point) {
        return left <= point.x() && point.x() <= right && top <= point.y() && point.y() <= bottom;
    }

    /** Every pixel that it touches. */
    public Support pixels() {
        return Support.rectangle(
                (int) Math.floor(left), (int) Math.floor(top), (int) Math.ceil(right), (int) Math.ceil(bottom));
    }

    @Override
    public Shape shape() {
        return new Rectangle2D.Double(left, top, width(), height());
    }

    @Override
    public Box bounds() {
        return this;
    }
}
