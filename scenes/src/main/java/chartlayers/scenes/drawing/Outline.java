package chartlayers.scenes.drawing;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;

/** A shape in pixels. Outlines are values: equal ones cover the same pixels, and are traced only once. */
public sealed interface Outline permits Box, Text, Outline.Oval, Outline.Poly, Outline.Stroked, Outline.Group {
    /** As Java2D geometry. */
    Shape shape();

    /** A box that holds it. */
    Box bounds();

    /** A solid line of some width along its edge. */
    default Outline stroked(double width) {
        return stroked(width, Dash.SOLID);
    }

    /** A line of some width and pattern along its edge. */
    default Outline stroked(double width, Dash dash) {
        return new Stroked(this, width, dash);
    }

    static Outline circle(Xy centre, double radius) {
        return new Oval(Box.around(centre, 2 * radius, 2 * radius));
    }

    static Outline polygon(List<Xy> corners) {
        return new Poly(corners, true);
    }

    /** An open path, to be stroked. */
    static Outline through(List<Xy> points) {
        return new Poly(points, false);
    }

    /** A straight line, to be stroked. */
    static Outline between(Xy from, Xy to) {
        return through(List.of(from, to));
    }

    /** The ellipse that fits a box. */
    record Oval(Box bounds) implements Outline {
        @Override
        public Shape shape() {
            return new Ellipse2D.Double(bounds.left(), bounds.top(), bounds.width(), bounds.height());
        }
    }

    /** Straight lines through points. */
    record Poly(List<Xy> points, boolean closed) implements Outline {
        public Poly {
            points = List.copyOf(points);
        }

        @Override
        public Shape shape() {
            var path = new Path2D.Double(Path2D.WIND_NON_ZERO, points.size() + 1);
            path.moveTo(points.get(0).x(), points.get(0).y());
            points.subList(1, points.size()).forEach(point -> path.lineTo(point.x(), point.y()));
            if (closed) {
                path.closePath();
            }
            return path;
        }

        @Override
        public Box bounds() {
            return Box.holding(points);
        }
    }

    /** A line along another outline. */
    record Stroked(Outline path, double width, Dash dash) implements Outline {
        @Override
        public Shape shape() {
            return dash.stroke((float) width).createStrokedShape(path.shape());
        }

        @Override
        public Box bounds() {
            return path.bounds().grown(width / 2);
        }
    }

    /** Several outlines painted as one, such as the markers of a line. */
    record Group(List<Outline> parts) implements Outline {
        public Group {
            parts = List.copyOf(parts);
        }

        @Override
        public Shape shape() {
            var path = new Path2D.Double();
            parts.forEach(part -> path.append(part.shape(), false));
            return path;
        }

        @Override
        public Box bounds() {
            return parts.stream().map(Outline::bounds).reduce(Box::union).orElseThrow();
        }
    }
}
