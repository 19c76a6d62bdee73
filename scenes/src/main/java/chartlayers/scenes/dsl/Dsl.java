package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Dash;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import java.util.List;

/**
 * The words that charts are written in. Import them statically; the REPL has.
 *
 * <pre>{@code
 * chart("Harbour traffic").x("Quarter", "Q1", "Q2", "Q3", "Q4").add(
 *     bars("Cargo", 32, 41, 38, 50).color(BLUE).labelled(),
 *     line("Plan", 35, 38, 44, 47).behind("Cargo"))
 * }</pre>
 */
public final class Dsl {
    public static final Layer REFERENCE = Layer.REFERENCE;
    public static final Layer DATA = Layer.DATA;
    public static final Layer TEXT = Layer.TEXT;
    public static final Layer DEPENDENT = Layer.DEPENDENT;

    public static final Position RIGHT = Position.RIGHT;
    public static final Position LEFT = Position.LEFT;
    public static final Position TOP = Position.TOP;
    public static final Position BOTTOM = Position.BOTTOM;
    public static final Position UPPER_LEFT = Position.UPPER_LEFT;
    public static final Position UPPER_RIGHT = Position.UPPER_RIGHT;
    public static final Position LOWER_LEFT = Position.LOWER_LEFT;
    public static final Position LOWER_RIGHT = Position.LOWER_RIGHT;

    public static final Dash SOLID = Dash.SOLID;
    public static final Dash DASHED = Dash.DASHED;
    public static final Dash DOTTED = Dash.DOTTED;
    public static final Dash DASH_DOT = Dash.DASH_DOT;

    public static final Marker CIRCLE = Marker.CIRCLE;
    public static final Marker SQUARE = Marker.SQUARE;
    public static final Marker DIAMOND = Marker.DIAMOND;
    public static final Marker TRIANGLE = Marker.TRIANGLE;

    public static final Colour BLUE = color("blue");
    public static final Colour ORANGE = color("orange");
    public static final Colour GREEN = color("green");
    public static final Colour RED = color("red");
    public static final Colour PURPLE = color("purple");
    public static final Colour BROWN = color("brown");
    public static final Colour PINK = color("pink");
    public static final Colour GREY = color("grey");
    public static final Colour GRAY = GREY;
    public static final Colour OLIVE = color("olive");
    public static final Colour CYAN = color("cyan");
    public static final Colour TEAL = color("teal");
    public static final Colour YELLOW = color("yellow");
    public static final Colour NAVY = color("navy");
    public static final Colour MAGENTA = color("magenta");
    public static final Colour LIME = color("lime");
    public static final Colour MAROON = color("maroon");
    public static final Colour BLACK = Colour.BLACK;
    public static final Colour WHITE = Colour.WHITE;

    private Dsl() {}

    /** An empty chart with a title. Give it axes with {@code x} and {@code y}, and data with {@code add}. */
    public static Scene chart(String title) {
        return Scene.of(title, List.of(Facet.EMPTY));
    }

    /** A figure with a panel for each chart. It takes their titles, axes and data; series of one name share a colour. */
    public static Scene panels(String title, Scene... charts) {
        return panels(title, List.of(charts));
    }

    /** A figure with a panel for each chart. It takes their titles, axes and data; series of one name share a colour. */
    public static Scene panels(String title, List<Scene> charts) {
        var facets = charts.stream()
                .flatMap(chart -> chart.facets().stream()
                        .map(facet -> facet.title().isEmpty() ? Copy.with(facet, "title", chart.title()) : facet));
        return Scene.of(title, facets.toList());
    }

    /** A bar for each category. Several series stand side by side unless the chart is {@code stacked()}. */
    public static Series bars(String name, double... values) {
        return series(Mark.BARS, name, none(), values);
    }

    /** A line through one value for each category, or at x = 1, 2, 3… if there are none. */
    public static Series line(String name, double... values) {
        return line(name, none(), values);
    }

    /** A line through points on a numeric x axis. */
    public static Series line(String name, double[] x, double[] y) {
        return series(Mark.LINE, name, x, y);
    }

    /** The area under one value for each category. On a {@code polar()} chart it is a radar polygon. */
    public static Series area(String name, double... values) {
        return area(name, none(), values);
    }

    /** The area under points on a numeric x axis. */
    public static Series area(String name, double[] x, double[] y) {
        return series(Mark.AREA, name, x, y);
    }

    /** A point for each category. */
    public static Series points(String name, double... values) {
        return points(name, none(), values);
    }

    /** Scattered points; {@code fitted()} adds their least-squares line. */
    public static Series points(String name, double[] x, double[] y) {
        return series(Mark.POINTS, name, x, y);
    }

    /** Circles whose areas show their sizes. */
    public static Series bubbles(String name, double[] x, double[] y, double[] sizes) {
        return Series.of(Mark.BUBBLES, name, x, y, sizes);
    }

    /** A histogram of samples, in bins of a round width. */
    public static Series histogram(String name, double... samples) {
        return Bins.counted(name, samples);
    }

    /** A histogram that is already counted, in bins of one width from a start. */
    public static Series bins(String name, double from, double width, double[] counts) {
        return Bins.of(name, from, width, counts);
    }

    /** A box plot, with an array of samples for each category. */
    public static Series boxes(String name, double[]... samples) {
        return Boxes.of(name, samples);
    }

    /** One row of a heatmap, with a value for each category. */
    public static Series cells(String row, double... values) {
        return series(Mark.CELLS, row, none(), values);
    }

    /** One wedge of a pie, or of a {@code donut()}. */
    public static Series slice(String name, double value) {
        return series(Mark.SLICE, name, none(), values(value));
    }

    /** Some numbers as an array, as in {@code points("Ships", values(1, 2, 4), values(30, 38, 61))}. */
    public static double[] values(double... numbers) {
        return numbers;
    }

    /** The legend at a side of the plot area or in a corner of it. Unless told otherwise it is on the right. */
    public static Legend legend(Position position) {
        return new Legend(position, "", List.of(), true);
    }

    /** No legend. */
    public static Legend noLegend() {
        return new Legend(RIGHT, "", List.of(), false);
    }

    /** A title for a heatmap's colorbar. */
    public static Key colorbar(String title) {
        return sizeLegend(title);
    }

    /** A title for a bubble chart's size legend. */
    public static Key sizeLegend(String title) {
        return new Key(title, true, 36);
    }

    /** A line of text under the title. */
    public static Remark subtitle(String words) {
        return new Remark(Kind.SUBTITLE, words, null);
    }

    /** A caption under the chart. */
    public static Remark caption(String words) {
        return new Remark(Kind.CAPTION, words, null);
    }

    /** A source note at the foot of the page. */
    public static Remark source(String words) {
        return new Remark(Kind.SOURCE_NOTE, words, null);
    }

    /** A free note, in the emptiest part of the plot area. */
    public static Remark note(String words) {
        return new Remark(Kind.NOTE, words, null);
    }

    /** Words with a leader line to one value of a series, counted from 0. */
    public static Callout callout(String series, int index, String words) {
        return new Callout(series, index, words);
    }

    /** A dashed reference line at a y value; {@code alongX()} makes that an x value. */
    public static Rule rule(String name, double value) {
        return band(name, value, value);
    }

    /** A shaded reference band between two y values; {@code alongX()} makes them x values. */
    public static Rule band(String name, double from, double to) {
        return new Rule(name, from, to, false);
    }

    /** The colour with a hex code such as {@code "#4269d0"}, or a name such as {@code "teal"}. */
    public static Colour color(String codeOrName) {
        return Colour.of(codeOrName);
    }

    private static Series series(Mark mark, String name, double[] x, double[] values) {
        return Series.of(mark, name, x, values, none());
    }

    private static double[] none() {
        return new double[0];
    }
}
