package chartlayers.analyses.plots;

import chartlayers.scenes.drawing.Fonts;
import chartlayers.scenes.drawing.Typeface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.util.List;
import java.util.stream.Stream;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** The type, colours and strokes that all plots share. */
final class Look {
    static final int WIDTH = 880;
    static final int MARGIN = 16;
    static final int MARKER_SIZE = 7;

    static final Color INK = new Color(0x1f2933);
    static final Color MUTED = new Color(0x616e7c);
    static final Color GRID = new Color(0xdde2e8);
    static final Color PANEL = new Color(0xf6f8fa);

    static final Font FONT = Fonts.setUp();
    private static final Font BOLD = Fonts.font(Typeface.SANS, true, false);
    static final Lettering TITLE = new Lettering(BOLD.deriveFont(15f), INK);
    static final Lettering HEADING = new Lettering(BOLD.deriveFont(12f), INK);
    static final Lettering LABEL = new Lettering(FONT.deriveFont(12f), INK);
    static final Lettering SMALL = new Lettering(FONT.deriveFont(11f), MUTED);

    static final BasicStroke LINE = new BasicStroke(1.8f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    static final BasicStroke DASHES =
            new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 2}, 0);

    /** Okabe and Ito's colours, which readers with any colour blindness can tell apart. */
    private static final List<Color> COLOURS = Stream.of(
                    0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x222222)
            .map(Color::new)
            .toList();

    /** Shapes tell series apart in grey print, and with the colours give 35 different pairs. */
    private static final List<Marker> MARKERS = List.of(
            SeriesMarkers.CIRCLE,
            SeriesMarkers.SQUARE,
            SeriesMarkers.TRIANGLE_UP,
            SeriesMarkers.DIAMOND,
            SeriesMarkers.TRIANGLE_DOWN);

    private Look() {}

    static Color colour(int series) {
        return COLOURS.get(series % COLOURS.size());
    }

    static Marker marker(int series) {
        return MARKERS.get(series % MARKERS.size());
    }
}
