package chartlayers.analyses.plots;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Panels of lines, each in the band of its intervals. */
final class LinePanels implements Panels {
    private static final int MOST_COLUMNS = 4;
    private static final int GUTTER = 32;
    private static final int HEADING_HEIGHT = 22;
    private static final int PANEL_HEIGHT = 210;
    private static final int TICKS_HEIGHT = 22;
    private static final int BAND_HEIGHT = HEADING_HEIGHT + PANEL_HEIGHT + TICKS_HEIGHT;
    private static final int CAPTION_HEIGHT = 28;

    private final Readings readings;
    private final String along;
    private final String scale;
    private final int columns;

    LinePanels(Readings readings, String along, String scale) {
        this.readings = readings;
        this.along = along;
        this.scale = scale;
        int count = Math.max(1, readings.panels().size());
        columns = (int) Math.ceil(count / Math.ceil((double) count / MOST_COLUMNS));
    }

    @Override
    public int height() {
        return (readings.panels().size() + columns - 1) / columns * BAND_HEIGHT + CAPTION_HEIGHT;
    }

    @Override
    public void paint(Graphics2D canvas, int top) {
        List<String> names = readings.panels();
        int width = (Look.WIDTH - Look.MARGIN - GUTTER) / columns;
        for (int i = 0; i < names.size(); i++) {
            paint(canvas, names.get(i), GUTTER + i % columns * width, top + i / columns * BAND_HEIGHT, width);
        }
        Look.SMALL.within(Look.WIDTH, along).centre(canvas, Look.WIDTH / 2.0 + GUTTER / 2.0, top + height() - 18);
        var turned = (Graphics2D) canvas.create();
        turned.rotate(-Math.PI / 2);
        Look.SMALL
                .within(height(), scale + ", with 95% intervals")
                .centre(turned, -(top + (height() - CAPTION_HEIGHT) / 2.0), Look.MARGIN + 4);
        turned.dispose();
    }

    private void paint(Graphics2D canvas, String name, int left, int top, int width) {
        List<Reading> all = readings.in(name);
        List<String> places = Readings.distinct(all, Reading::place);
        boolean numeric = places.stream().allMatch(place -> place.matches("-?\\d+(\\.\\d+)?"));
        ToDoubleFunction<String> position = numeric ? Double::parseDouble : places::indexOf;
        var range = places.stream().mapToDouble(position).summaryStatistics();
        double slack = range.getMax() == range.getMin() ? 1 : (range.getMax() - range.getMin()) / 25;

        var panel = new Panel(left, top + HEADING_HEIGHT, width, PANEL_HEIGHT);
        panel.style().setXAxisTicksVisible(false).setPlotGridVerticalLinesVisible(false);
        panel.span(range.getMin() - slack, range.getMax() + slack, readings.min(), readings.max());
        ToDoubleFunction<Reading> x = reading -> position.applyAsDouble(reading.place());
        List<List<Reading>> lines = readings.series().stream()
                .map(series -> all.stream()
                        .filter(r -> r.series().equals(series) && r.estimate().hasData())
                        .sorted(Comparator.comparingDouble(x))
                        .toList())
                .toList();
        for (int series = 0; series < lines.size(); series++) {
            List<Reading> line = lines.get(series);
            if (line.isEmpty()) {
                continue;
            }
            double[] xs = line.stream().mapToDouble(x).toArray();
            double[] ys = line.stream().mapToDouble(r -> r.estimate().value()).toArray();
            if (!Double.isNaN(line.get(0).chance())) {
                panel.dashes(xs, line.stream().mapToDouble(Reading::chance).toArray());
            }
            panel.line(xs, ys, series);
            panel.markers(xs, ys, series);
        }
        panel.paint(canvas);
        for (int series = 0; series < lines.size(); series++) {
            band(canvas, panel, lines.get(series), x, Look.colour(series));
        }

        double middle = panel.x((range.getMin() + range.getMax()) / 2);
        Look.HEADING.within(width - GUTTER, name).centre(canvas, middle, top + HEADING_HEIGHT / 2.0 + 2);
        if (lines.stream().allMatch(List::isEmpty)) {
            Look.SMALL.within(width, "no data").centre(canvas, middle, top + BAND_HEIGHT / 2.0);
        }
        double taken = Double.NEGATIVE_INFINITY;
        for (String place :
                places.stream().sorted(Comparator.comparingDouble(position)).toList()) {
            var tick = Look.SMALL.within(width / 3.0, place);
            double at = Math.min(panel.x(position.applyAsDouble(place)), left + width - tick.width() / 2);
            if (at - tick.width() / 2 > taken + 6) {
                tick.centre(canvas, at, top + HEADING_HEIGHT + PANEL_HEIGHT + 6);
                taken = at + tick.width() / 2;
            }
        }
    }

    /** XChart's error bars are symmetric, and these intervals are not. */
    private static void band(
            Graphics2D canvas, Panel panel, List<Reading> line, ToDoubleFunction<Reading> x, Color colour) {
        double girth = line.size() == 1 ? 3 : 0;
        var band = new Path2D.Double();
        for (int i = 0; i < 2 * line.size(); i++) {
            boolean upper = i < line.size();
            Reading reading = line.get(upper ? i : 2 * line.size() - 1 - i);
            double at = panel.x(x.applyAsDouble(reading));
            double y = panel.y(
                    upper ? reading.estimate().high() : reading.estimate().low());
            if (i == 0) {
                band.moveTo(at - girth, y);
            }
            band.lineTo(upper ? at - girth : at + girth, y);
            band.lineTo(upper ? at + girth : at - girth, y);
        }
        canvas.setColor(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), 30));
        canvas.fill(band);
    }
}
