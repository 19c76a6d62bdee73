package chartlayers.analyses.plots;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;

/** A style of text. Names are set here as plain outlines, since XChart would read one between {@code $} signs as TeX. */
record Lettering(Font font, Color colour) {
    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    double width(String text) {
        return font.getStringBounds(text, CONTEXT).getWidth();
    }

    /** The text, shortened in its middle if need be: names tend to differ at their ends, and caveats come last. */
    Line within(double room, String text) {
        String shown = text;
        for (int kept = Math.min(text.length() / 2, 100); kept > 0 && width(shown) > room; kept--) {
            shown = text.substring(0, kept) + "…" + text.substring(text.length() - kept);
        }
        return new Line(this, shown);
    }

    /** A line of text, placed by the height of its middle. */
    record Line(Lettering style, String text) {
        double width() {
            return style.width(text);
        }

        void left(Graphics2D canvas, double x, double y) {
            canvas.setColor(style.colour);
            canvas.fill(style.font.createGlyphVector(CONTEXT, text).getOutline((float) x, (float)
                    (y + 0.35 * style.font.getSize2D())));
        }

        void centre(Graphics2D canvas, double x, double y) {
            left(canvas, x - width() / 2, y);
        }

        void right(Graphics2D canvas, double x, double y) {
            left(canvas, x - width(), y);
        }
    }
}
