package chartlayers.analyses.plots;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Locale;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.AxesChartStyler.TextAlignment;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** One XChart chart of a plot, at its place on the page. */
final class Panel {
    private final XYChart chart;
    private final int left;
    private final int top;

    Panel(int left, int top, int width, int height) {
        this.left = left;
        this.top = top;
        chart = new XYChart(width, height);
        XYStyler style = chart.getStyler();
        style.setLocale(Locale.ROOT);
        style.setChartTitleVisible(false);
        style.setLegendVisible(false);
        style.setAxisTitlesVisible(false);
        style.setChartPadding(4);
        style.setChartBackgroundColor(Color.WHITE);
        style.setChartFontColor(Look.MUTED);
        style.setPlotBackgroundColor(Look.PANEL);
        style.setPlotBorderVisible(false);
        style.setPlotContentSize(0.9);
        style.setPlotMargin(0);
        style.setPlotGridLinesColor(Look.GRID);
        style.setPlotGridLinesStroke(new BasicStroke(0.8f));
        style.setAxisTicksLineVisible(false);
        style.setAxisTicksMarksVisible(false);
        style.setAxisTickLabelsFont(Look.SMALL.font());
        style.setAxisTickLabelsColor(Look.MUTED);
        style.setXAxisTickMarkSpacingHint(52);
        style.setYAxisTickMarkSpacingHint(36);
        style.setYAxisLabelAlignment(TextAlignment.Right);
        style.setMarkerSize(Look.MARKER_SIZE);
    }

    XYStyler style() {
        return chart.getStyler();
    }

    /** Fixes both scales. */
    void span(double xMin, double xMax, double yMin, double yMax) {
        style().setXAxisMin(xMin).setXAxisMax(xMax).setYAxisMin(yMin).setYAxisMax(yMax);
        // XChart refuses a chart with no series, and takes its ticks from the data if they are evenly spaced.
        add(
                        new double[] {xMin, xMin + (xMax - xMin) / Math.PI, xMax},
                        new double[] {yMin, yMin + (yMax - yMin) / Math.PI, yMax})
                .setXYSeriesRenderStyle(XYSeriesRenderStyle.Scatter);
    }

    void line(double[] xs, double[] ys, int series) {
        add(xs, ys).setLineColor(Look.colour(series)).setLineStyle(Look.LINE);
    }

    void dashes(double[] xs, double[] ys) {
        add(xs, ys).setLineColor(Look.MUTED).setLineStyle(Look.DASHES);
    }

    void markers(double[] xs, double[] ys, int series) {
        add(xs, ys)
                .setXYSeriesRenderStyle(XYSeriesRenderStyle.Scatter)
                .setMarker(Look.marker(series))
                .setMarkerColor(Look.colour(series));
    }

    /** The page's coordinate of a value; known once painted. */
    double x(double value) {
        return left + chart.getScreenXFromChart(value);
    }

    double y(double value) {
        return top + chart.getScreenYFromChart(value);
    }

    void paint(Graphics2D canvas) {
        var own = (Graphics2D) canvas.create();
        own.translate(left, top);
        chart.paint(own, chart.getWidth(), chart.getHeight());
        own.dispose();
    }

    private XYSeries add(double[] xs, double[] ys) {
        XYSeries series = chart.addSeries("s" + chart.getSeriesCollection().size(), xs, ys);
        series.setMarker(SeriesMarkers.NONE);
        return series;
    }
}
