package chartlayers.scenes.drawing;

import chartlayers.scenes.colour.Colour;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** How words look. The size is the height of the font's em in pixels. */
public record Lettering(Typeface typeface, double size, boolean bold, boolean italic, Colour colour) {
    public Lettering sized(double pixels) {
        return new Lettering(typeface, pixels, bold, italic, colour);
    }

    public Lettering coloured(Colour other) {
        return new Lettering(typeface, size, bold, italic, other);
    }

    public Lettering styled(boolean isBold, boolean isItalic) {
        return new Lettering(typeface, size, isBold, isItalic, colour);
    }

    /** The words with one of their nine anchor points at a place. */
    public Text at(String words, Xy anchor, Align across, Align down) {
        return new Text(words, this, anchor, across, down, 0);
    }

    /** The words centred on a place. */
    public Text centred(String words, Xy centre) {
        return at(words, centre, Align.MIDDLE, Align.MIDDLE);
    }

    /** The width of the words' longest line. */
    public double width(String words) {
        double widest = 0;
        for (String line : Text.lines(words)) {
            widest = Math.max(widest, Glyphs.of(line, this).advance());
        }
        return widest * size / Glyphs.EM;
    }

    /** The height from the top of the first line's capitals to the last line's baseline. */
    public double height(String words) {
        return capHeight() + (Text.lines(words).size() - 1) * lineHeight();
    }

    /** The words with lines broken at spaces, so that each is within a width if it can be. */
    public String wrapped(String words, double width) {
        if (width(words) <= width) {
            return words;
        }
        var lines = new ArrayList<String>();
        for (String paragraph : Text.lines(words)) {
            String line = "";
            for (String word : pieces(paragraph, width)) {
                if (!line.isEmpty() && width(line + " " + word) > width) {
                    lines.add(line);
                    line = "";
                }
                line = line.isEmpty() ? word : line + " " + word;
            }
            lines.add(line);
        }
        return String.join("\n", lines);
    }

    /** Words in brackets, such as a unit, stay together if they fit. */
    private List<String> pieces(String paragraph, double width) {
        return Arrays.stream(paragraph.split(" (?![^()]{0,40}\\))", -1))
                .flatMap(piece -> width(piece) <= width ? Stream.of(piece) : Arrays.stream(piece.split(" ", -1)))
                .toList();
    }

    double capHeight() {
        return 0.73 * size;
    }

    double lineHeight() {
        return Math.rint(1.25 * size);
    }
}
