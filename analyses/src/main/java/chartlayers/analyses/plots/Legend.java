package chartlayers.analyses.plots;

import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;

/** One legend for all the panels, wrapped to the plot's width. */
final class Legend {
    private static final int LINE_HEIGHT = 20;
    private static final int SYMBOL_WIDTH = 24;
    private static final int CHANCE = -1;

    private record Entry(int series, Lettering.Line name, double x, int line) {}

    private final List<Entry> entries = new ArrayList<>();

    Legend(Readings readings) {
        List<String> series = readings.series();
        for (int i = 0; i < series.size(); i++) {
            if (!series.get(i).isEmpty()) {
                add(i, series.get(i));
            }
        }
        if (readings.showChance()) {
            add(CHANCE, "chance");
        }
    }

    int height() {
        return entries.isEmpty() ? 0 : (last().line + 1) * LINE_HEIGHT + 4;
    }

    void paint(Graphics2D canvas, int top) {
        for (Entry entry : entries) {
            double y = top + (entry.line + 0.4) * LINE_HEIGHT;
            boolean chance = entry.series == CHANCE;
            canvas.setColor(chance ? Look.MUTED : Look.colour(entry.series));
            canvas.setStroke(chance ? Look.DASHES : Look.LINE);
            canvas.draw(new Line2D.Double(entry.x, y, entry.x + 18, y));
            if (!chance) {
                Look.marker(entry.series).paint(canvas, entry.x + 9, y, Look.MARKER_SIZE);
            }
            entry.name.left(canvas, entry.x + SYMBOL_WIDTH, y);
        }
    }

    private void add(int series, String text) {
        var name = Look.LABEL.within(Look.WIDTH - 2 * Look.MARGIN - SYMBOL_WIDTH, text);
        if (entries.isEmpty()) {
            entries.add(new Entry(series, name, Look.MARGIN, 0));
            return;
        }
        double x = last().x + SYMBOL_WIDTH + last().name.width() + 20;
        boolean fits = x + SYMBOL_WIDTH + name.width() <= Look.WIDTH - Look.MARGIN;
        entries.add(new Entry(series, name, fits ? x : Look.MARGIN, last().line + (fits ? 0 : 1)));
    }

    private Entry last() {
        return entries.get(entries.size() - 1);
    }
}
