package chartlayers.scenes.drawing;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Memo;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One line of words as outlines, shaped and kerned, in a font of size {@link #EM} with its baseline at zero. */
record Glyphs(Shape shape, Box ink, double advance) {
    static final float EM = 2048;

    private record Key(String line, Typeface typeface, boolean bold, boolean italic) {}

    private static final int BYTES_PER_EM = 400;
    private static final Memo<Key, Glyphs> SHAPED =
            new Memo<>(Glyphs::shaped, (key, glyphs) -> (int) (BYTES_PER_EM * glyphs.advance / EM));

    static Glyphs of(String line, Lettering lettering) {
        return SHAPED.get(new Key(line, lettering.typeface(), lettering.bold(), lettering.italic()));
    }

    private static Glyphs shaped(Key key) {
        String line = key.line.isEmpty() ? " " : key.line.replace('\t', ' ');
        Font font = Fonts.font(key.typeface, key.bold, key.italic);
        var styled = new AttributedString(line);
        styled.addAttribute(TextAttribute.FONT, sized(font));
        for (int i = 0; i < line.length(); i = line.offsetByCodePoints(i, 1)) {
            int character = line.codePointAt(i);
            if (!font.canDisplay(character)) {
                styled.addAttribute(
                        TextAttribute.FONT, sized(substitute(character, line)), i, line.offsetByCodePoints(i, 1));
            }
        }
        var layout = new TextLayout(styled.getIterator(), new FontRenderContext(null, true, true));
        var shape = new Path2D.Float(layout.getOutline(null));
        Rectangle2D ink = shape.getBounds2D();
        return new Glyphs(
                shape, new Box(ink.getMinX(), ink.getMinY(), ink.getMaxX(), ink.getMaxY()), layout.getAdvance());
    }

    private static Font sized(Font font) {
        return font.deriveFont(Map.of(TextAttribute.SIZE, EM, TextAttribute.KERNING, TextAttribute.KERNING_ON));
    }

    private static Font substitute(int character, String line) {
        return Stream.of(Typeface.values())
                .map(typeface -> Fonts.font(typeface, false, false))
                .filter(font -> font.canDisplay(character))
                .findFirst()
                .orElseThrow(() -> new InputException(String.format(
                        Locale.ROOT,
                        "no bundled font has the character \"%s\" (U+%04X) of the text \"%s\" [layout]",
                        Character.toString(character),
                        character,
                        line)));
    }
}
