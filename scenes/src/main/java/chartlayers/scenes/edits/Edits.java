package chartlayers.scenes.edits;

import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Dash;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Typeface;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Marker;
import chartlayers.scenes.dsl.Position;
import chartlayers.scenes.dsl.Scale;
import chartlayers.scenes.dsl.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The edits that a chart can be given. Import them statically; the REPL has.
 *
 * <pre>{@code
 * var edit = scene.edit(recolor("Cargo", ORANGE));
 * edit.instruction();
 * edit.family();
 * }</pre>
 *
 * <p>A series goes by its name, or as {@code "b/Cargo"} where an edit of values needs one panel of several. A value is
 * {@code at} a category, an item's name, an x of a line or area, or else a place counted from 1. A text goes by its id
 * or its words. An edit that a benchmark would drop is refused, with the reason.
 */
public final class Edits {
    private Edits() {}

    /** Sets one value, as in {@code setValue("Cargo", "Q2", 45)}. */
    public static Function<Scene, Edit> setValue(String series, String at, double value) {
        return edit(chart -> DataEdits.setValue(value(chart, series, at), value));
    }

    /** Multiplies every value of a series. Labelled values are rounded as their labels are. */
    public static Function<Scene, Edit> multiply(String series, double factor) {
        return edit(chart -> DataEdits.scale(Subject.once(chart, series), factor));
    }

    /** Adds an amount to every value of a series. */
    public static Function<Scene, Edit> shift(String series, double amount) {
        return edit(chart -> DataEdits.shift(Subject.once(chart, series), amount));
    }

    /** Moves one box of a box plot along the axis of values. */
    public static Function<Scene, Edit> shift(String series, String at, double amount) {
        return edit(chart -> DataEdits.shiftBox(value(chart, series, at), amount));
    }

    /** Swaps two values of a series. */
    public static Function<Scene, Edit> swapValues(String series, String at, String other) {
        return edit(chart -> DataEdits.swap(value(chart, series, at), value(chart, series, other)));
    }

    /** Moves an amount from one slice of a pie to another. */
    public static Function<Scene, Edit> transfer(String from, String to, double amount) {
        return edit(chart -> DataEdits.transfer(slice(chart, from), slice(chart, to), amount));
    }

    /** Moves an amount from one series of a stack to another, at one category. */
    public static Function<Scene, Edit> transfer(String from, String to, String at, double amount) {
        return edit(chart -> DataEdits.transfer(value(chart, from, at), value(chart, to, at), amount));
    }

    /** Moves a point or a bubble. */
    public static Function<Scene, Edit> movePoint(String series, String at, double x, double y) {
        return edit(chart -> DataEdits.move(value(chart, series, at), x, y));
    }

    /** Multiplies a bubble's size, which its area shows. */
    public static Function<Scene, Edit> resizeBubble(String series, String at, double factor) {
        return edit(chart -> DataEdits.resize(value(chart, series, at), factor));
    }

    /** Takes a series away, with its legend entry and its labels. */
    public static Function<Scene, Edit> removeSeries(String series) {
        return edit(chart -> DataEdits.remove(Subject.everywhere(chart, series)));
    }

    /** Moves the first reference line of some name to a value, or a band so that it starts there. */
    public static Function<Scene, Edit> moveReference(String name, double value) {
        return edit(chart -> chart.panels()
                .flatMap(panel -> chart.facet(panel).rules().stream()
                        .filter(rule -> rule.name().equals(name))
                        .map(rule -> DataEdits.moveReference(chart, panel, rule, value)))
                .findFirst()
                .orElseThrow(() ->
                        new InputException("no reference line or band " + Words.quoted(name) + " in " + chart.scene)));
    }

    /** Gives a series another colour, as in {@code recolor("Cargo", ORANGE)}. */
    public static Function<Scene, Edit> recolor(String series, Colour colour) {
        return edit(chart -> VisualEdits.recolor(Subject.everywhere(chart, series), colour));
    }

    /** Gives one bar, point, bubble, bin or box another colour. */
    public static Function<Scene, Edit> recolor(String series, String at, Colour colour) {
        return edit(chart -> VisualEdits.recolor(value(chart, series, at), colour));
    }

    /** Sets a series' opacity, from 0 to 1. */
    public static Function<Scene, Edit> opacity(String series, double alpha) {
        return edit(chart -> VisualEdits.opacity(Subject.everywhere(chart, series), alpha));
    }

    /** Edges a series' shapes with a line of some colour and width. */
    public static Function<Scene, Edit> outline(String series, Colour colour, double pixels) {
        return edit(chart -> VisualEdits.outline(Subject.everywhere(chart, series), colour, pixels));
    }

    /** Sets a line's width. */
    public static Function<Scene, Edit> lineWidth(String series, double pixels) {
        return edit(chart -> VisualEdits.lineWidth(Subject.everywhere(chart, series), pixels));
    }

    /** Sets the pattern of a line, or of the line fitted to some points. */
    public static Function<Scene, Edit> lineDash(String series, Dash pattern) {
        return edit(chart -> VisualEdits.dash(Subject.everywhere(chart, series), pattern));
    }

    /** Sets the symbol of points, or of a line's values. */
    public static Function<Scene, Edit> markerShape(String series, Marker symbol) {
        return edit(chart -> VisualEdits.marker(Subject.everywhere(chart, series), symbol));
    }

    /** Multiplies the width and height of a series' markers. */
    public static Function<Scene, Edit> markerSize(String series, double factor) {
        return edit(chart -> VisualEdits.markerSize(Subject.everywhere(chart, series), factor));
    }

    /** Multiplies the diameter of every bubble. The size legend follows. */
    public static Function<Scene, Edit> bubbleScale(double factor) {
        return edit(chart -> VisualEdits.bubbleScale(chart, factor));
    }

    /** Gives a heatmap two or more other colours, from low to high. */
    public static Function<Scene, Edit> colormap(Colour... ramp) {
        return edit(chart -> VisualEdits.colormap(chart, List.of(ramp)));
    }

    /** Gives the grid another colour. */
    public static Function<Scene, Edit> gridColor(Colour colour) {
        return edit(chart -> VisualEdits.gridColor(chart, colour));
    }

    /** Gives the grid another pattern. */
    public static Function<Scene, Edit> gridDash(Dash pattern) {
        return edit(chart -> VisualEdits.gridDash(chart, pattern));
    }

    /** Gives the page another colour. */
    public static Function<Scene, Edit> background(Colour colour) {
        return edit(chart -> VisualEdits.background(chart, colour));
    }

    /** Gives the plot area a colour of its own. */
    public static Function<Scene, Edit> plotBackground(Colour colour) {
        return edit(chart -> VisualEdits.plotBackground(chart, colour));
    }

    /** Replaces the words of a title, a note or the like, as in {@code reword("title", "Port traffic")}. */
    public static Function<Scene, Edit> reword(String text, String words) {
        return edit(chart -> TextEdits.reword(chart, TextEdits.find(chart, text), words));
    }

    /** Shows a series, a slice or a heatmap's row under another name. */
    public static Function<Scene, Edit> renameSeries(String series, String name) {
        return edit(chart -> TextEdits.renameSeries(Subject.everywhere(chart, series), name));
    }

    /** Shows a category or a heatmap's column under another name. */
    public static Function<Scene, Edit> renameCategory(String category, String name) {
        return edit(chart -> TextEdits.renameCategory(chart, category, name));
    }

    /** Sets a text's font size. */
    public static Function<Scene, Edit> textSize(String text, double pixels) {
        return edit(chart -> TextEdits.size(chart, TextEdits.find(chart, text), pixels));
    }

    /** Gives a text another colour. */
    public static Function<Scene, Edit> textColor(String text, Colour colour) {
        return edit(chart -> TextEdits.color(chart, TextEdits.find(chart, text), colour));
    }

    /** Makes a text bold, or regular. */
    public static Function<Scene, Edit> bold(String text, boolean bold) {
        return edit(chart -> TextEdits.bold(chart, TextEdits.find(chart, text), bold));
    }

    /** Makes a text italic, or upright. */
    public static Function<Scene, Edit> italic(String text, boolean italic) {
        return edit(chart -> TextEdits.italic(chart, TextEdits.find(chart, text), italic));
    }

    /** Sets a text in another typeface, such as {@code Typeface.SERIF}. */
    public static Function<Scene, Edit> font(String text, Typeface typeface) {
        return edit(chart -> TextEdits.font(chart, TextEdits.find(chart, text), typeface));
    }

    /** Paints a series after all the others. */
    public static Function<Scene, Edit> bringToFront(String series) {
        return edit(chart -> LayoutEdits.reorder(Subject.everywhere(chart, series), true));
    }

    /** Paints a series before all the others. */
    public static Function<Scene, Edit> sendToBack(String series) {
        return edit(chart -> LayoutEdits.reorder(Subject.everywhere(chart, series), false));
    }

    /** Moves the legend to a corner of the plot area, or to a side that has room. */
    public static Function<Scene, Edit> moveLegend(Position position) {
        return edit(chart -> LayoutEdits.moveLegend(chart, position));
    }

    /** Lists some series first in the legend, in this order. */
    public static Function<Scene, Edit> legendOrder(String... series) {
        return edit(chart -> LayoutEdits.legendOrder(chart, List.of(series)));
    }

    /** Takes the legend away. */
    public static Function<Scene, Edit> removeLegend() {
        return edit(LayoutEdits::removeLegend);
    }

    /** Sets the range and the tick step of the first panel's axis of values. */
    public static Function<Scene, Edit> axisRange(double min, double max, double step) {
        return edit(chart -> LayoutEdits.axisRange(chart, 0, new Scale(min, max, step)));
    }

    /** Sets the tick step of the first panel's axis of values. */
    public static Function<Scene, Edit> tickStep(double step) {
        return edit(chart -> LayoutEdits.tickStep(chart, 0, step));
    }

    /** Sets the range and the tick step of a heatmap's colorbar. */
    public static Function<Scene, Edit> colorbarRange(double min, double max, double step) {
        return edit(chart -> LayoutEdits.colorbarRange(chart, new Scale(min, max, step)));
    }

    /** Multiplies the thickness of all bars and boxes. */
    public static Function<Scene, Edit> barWidth(double factor) {
        return edit(chart -> LayoutEdits.barWidth(chart, factor));
    }

    /** Gives a pie a hole, as a share of its diameter; 0 makes a donut a pie. */
    public static Function<Scene, Edit> donutHole(double share) {
        return edit(chart -> LayoutEdits.hole(chart, share));
    }

    /** Shows or hides the grid. */
    public static Function<Scene, Edit> showGrid(boolean shown) {
        return edit(chart -> LayoutEdits.grid(chart, shown));
    }

    /** Puts the title and subtitle at {@code Align.START}, {@code MIDDLE} or {@code END}. */
    public static Function<Scene, Edit> alignTitle(Align align) {
        return edit(chart -> LayoutEdits.alignTitle(chart, align));
    }

    /** Moves a note to a corner of the plot area. */
    public static Function<Scene, Edit> moveNote(String text, Position corner) {
        return edit(chart -> LayoutEdits.moveNote(chart, TextEdits.find(chart, text), corner));
    }

    /** Takes a title, a note or the like away. */
    public static Function<Scene, Edit> removeText(String text) {
        return edit(chart -> LayoutEdits.removeText(chart, TextEdits.find(chart, text)));
    }

    /** Prints every value of a series at its mark. */
    public static Function<Scene, Edit> addLabels(String series) {
        return edit(chart -> LayoutEdits.addLabels(Subject.once(chart, series)));
    }

    /** Takes a series' labels away. */
    public static Function<Scene, Edit> removeLabels(String series) {
        return edit(chart -> LayoutEdits.removeLabels(Subject.once(chart, series)));
    }

    /**
     * An edit of your own, in your own words. Its targets are the elements that it changes, and its family and decoys
     * follow from those. Change the scene with its {@code with…} calls, which keep the layout.
     */
    public static Function<Scene, Edit> customEdit(String instruction, UnaryOperator<Scene> change) {
        return edit(chart -> {
            Scene after = change.apply(chart.scene).pinned();
            Page page = after.inRange() ? chart.page.revised(after.drawing()) : chart.page;
            var changed = Stream.concat(
                            page.differingFrom(chart.page).stream(), chart.page.differingFrom(page).stream())
                    .map(Page.Piece::id)
                    .collect(Collectors.toSet());
            return new Plan(Subtype.CUSTOM, instruction, after, element -> changed.contains(element.id()));
        });
    }

    /** Edits such as a benchmark would give the chart, as in {@code scene.edit(sampleEdits(0))}. */
    public static Function<Scene, List<Edit>> sampleEdits(long seed) {
        return scene -> {
            var edits = new ArrayList<Edit>();
            Drawing drawing = scene.drawing();
            EditSampler.sample(scene, drawing, drawing.raster(), new Dice(seed), sampled -> {
                if (!sampled.matched()) {
                    edits.add(sampled.edit());
                }
            });
            return List.copyOf(edits);
        };
    }

    private static Function<Scene, Edit> edit(Function<Source, Plan> plan) {
        return scene -> {
            Source chart = Source.of(scene);
            return Trial.of(chart, plan.apply(chart)).edit;
        };
    }

    private static Value value(Source chart, String series, String at) {
        return Value.at(Subject.once(chart, series), at);
    }

    private static Value slice(Source chart, String name) {
        return new Value(Subject.once(chart, name).needing("slice; name a category too", Mark.SLICE), 0);
    }
}
