package chartlayers.scenes.drawing;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Words in their place.
 *
 * @param words one or more lines
 * @param across which side of the words is at the anchor
 * @param down whether their top, middle or baseline is at the anchor
 * @param angle degrees anticlockwise about the anchor
 */
public record Text(String words, Lettering lettering, Xy anchor, Align across, Align down, double angle)
        implements Outline {
    public Text turned(double degrees) {
        return new Text(words, lettering, anchor, across, down, degrees);
    }

    /** The words in their own colour. */
    public Ink ink() {
        return new Ink(this, lettering.colour());
    }

    @Override
    public Shape shape() {
        var path = new Path2D.Float();
        eachLine((glyphs, place) -> path.append(glyphs.shape().getPathIterator(place), false));
        return path;
    }

    @Override
    public Box bounds() {
        return Box.holding(corners(0));
    }

    /** The corners of each line's ink, with a margin, turned as the words are. */
    List<Xy> corners(double margin) {
        var corners = new ArrayList<Xy>(4);
        eachLine((glyphs, place) -> {
            for (Xy corner :
                    glyphs.ink().grown(margin * Glyphs.EM / lettering.size()).corners()) {
                double[] xy = {corner.x(), corner.y()};
                place.transform(xy, 0, xy, 0, 1);
                corners.add(new Xy(xy[0], xy[1]));
            }
        });
        return corners;
    }

    static List<String> lines(String words) {
        return words.indexOf('\n') < 0 ? List.of(words) : words.lines().toList();
    }

    private void eachLine(BiConsumer<Glyphs, AffineTransform> action) {
        double scale = lettering.size() / Glyphs.EM;
        // Whole pixels keep baselines sharp, and make equal words in a row equal pixels.
        double baseline = Math.rint(lettering.capHeight() - down.between(0, lettering.height(words)));
        for (String line : lines(words)) {
            Glyphs glyphs = Glyphs.of(line, lettering);
            var place = AffineTransform.getTranslateInstance(Math.rint(anchor.x()), Math.rint(anchor.y()));
            if (angle != 0) {
                double turn = Math.toRadians(-angle);
                place.rotate(StrictMath.cos(turn), StrictMath.sin(turn));
            }
            place.translate(-Math.rint(across.between(0, glyphs.advance() * scale)), baseline);
            place.scale(scale, scale);
            action.accept(glyphs, place);
            baseline += lettering.lineHeight();
        }
    }
}
