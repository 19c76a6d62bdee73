package chartlayers.analyses.plots;

import chartlayers.analyses.statistics.Estimate;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Panels side by side that share their rows, as in a forest plot. */
final class DotPanels implements Panels {
    private static final int MOST_COLUMNS = 5;
    private static final int HEADING_HEIGHT = 22;
    private static final int AXIS_HEIGHT = 30;
    private static final int CAPTION_HEIGHT = 26;
    private static final int LINE_HEIGHT = 14;
    private static final int WIDEST_LABEL = 250;

    private final Readings readings;
    private final String scale;
    private final List<String> places;
    private final int columns;
    private final int gutter;
    private final int rowHeight;

    DotPanels(Readings readings, String scale) {
        this.readings = readings;
        this.scale = scale;
        places = readings.places();
        int count = Math.max(1, readings.panels().size());
        columns = (int) Math.ceil(count / Math.ceil((double) count / MOST_COLUMNS));
        double widest = places.stream()
                .flatMap(place -> label(place).stream())
                .mapToDouble(Lettering.Line::width)
                .max()
                .orElse(0);
        int lines = places.stream().mapToInt(place -> label(place).size()).max().orElse(1);
        gutter = Look.MARGIN + 6 + (int) Math.ceil(widest);
        rowHeight = Math.max(
                Math.max(8 + LINE_HEIGHT * lines, 14 + 9 * readings.series().size()), 70 / Math.max(1, places.size()));
    }

    @Override
    public int height() {
        return (readings.panels().size() + columns - 1) / columns * bandHeight() + CAPTION_HEIGHT;
    }

    @Override
    public void paint(Graphics2D canvas, int top) {
        List<String> names = readings.panels();
        int width = (Look.WIDTH - Look.MARGIN - gutter) / columns;
        for (int i = 0; i < names.size(); i++) {
            int left = gutter + i % columns * width;
            int y = top + i / columns * bandHeight();
            var panel = new Panel(left, y + HEADING_HEIGHT, width, bandHeight() - HEADING_HEIGHT);
            List<Reading> shown = readings.in(names.get(i));
            fill(panel, shown);
            panel.paint(canvas);
            Look.HEADING.within(width, names.get(i)).centre(canvas, left + width / 2.0, y + HEADING_HEIGHT / 2.0 + 2);
            for (String place : places) {
                double row = panel.y(row(place));
                if (i % columns == 0) {
                    List<Lettering.Line> label = label(place);
                    for (int line = 0; line < label.size(); line++) {
                        label.get(line)
                                .right(canvas, gutter - 4, row + (line - (label.size() - 1) / 2.0) * LINE_HEIGHT);
                    }
                }
                if (readings.series().size() > 1 && row(place) > 0) {
                    canvas.setColor(Color.WHITE);
                    canvas.fill(new Rectangle2D.Double(left, panel.y(row(place) - 0.5) - 0.75, width, 1.5));
                }
                if (shown.stream()
                        .noneMatch(r -> r.place().equals(place) && r.estimate().hasData())) {
                    Look.SMALL.within(width, "no data").centre(canvas, left + width / 2.0, row);
                }
            }
        }
        Look.SMALL
                .within(Look.WIDTH - gutter, scale + ", with 95% intervals")
                .centre(canvas, (gutter + Look.WIDTH - Look.MARGIN) / 2.0, top + height() - CAPTION_HEIGHT + 8);
    }

    private void fill(Panel panel, List<Reading> shown) {
        panel.style().setYAxisTicksVisible(false).setPlotGridHorizontalLinesVisible(false);
        // The panel leaves a twentieth of its height free at each end, which is part of the outer rows' room.
        double reach = Math.max(0.05, 0.45 * places.size());
        double middle = (places.size() - 1) / 2.0;
        panel.span(readings.min(), readings.max(), middle - reach, middle + reach);
        if (readings.min() < 0) {
            panel.dashes(new double[] {0, 0}, new double[] {middle - reach, middle + reach});
        }
        for (Reading reading : shown) {
            Estimate estimate = reading.estimate();
            if (!estimate.hasData()) {
                continue;
            }
            double row = row(reading.place());
            if (!Double.isNaN(reading.chance())) {
                panel.dashes(new double[] {reading.chance(), reading.chance()}, new double[] {row - 0.4, row + 0.4});
            }
            int series = readings.series().indexOf(reading.series());
            double y = row + ((readings.series().size() - 1) / 2.0 - series) * 9 / rowHeight;
            double[] ends = {Math.max(readings.min(), estimate.low()), Math.min(readings.max(), estimate.high())};
            panel.line(ends, new double[] {y, y}, series);
            panel.markers(new double[] {estimate.value()}, new double[] {y}, series);
        }
    }

    /** A name too wide for one line breaks before its caveats, or else between its parts. */
    private static List<Lettering.Line> label(String place) {
        int at = place.contains(" (") ? place.indexOf(" (") : place.indexOf(Reading.JOINT);
        List<String> lines = at < 0 || Look.LABEL.width(place) <= WIDEST_LABEL
                ? List.of(place)
                : List.of(place.substring(0, at), place.substring(at).replaceFirst("^ (· )?", ""));
        return lines.stream().map(line -> Look.LABEL.within(WIDEST_LABEL, line)).toList();
    }

    private double row(String place) {
        return places.size() - 1 - places.indexOf(place);
    }

    private int bandHeight() {
        return HEADING_HEIGHT + places.size() * rowHeight + AXIS_HEIGHT;
    }
}
