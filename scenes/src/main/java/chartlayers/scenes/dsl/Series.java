package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Dash;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A named run of values, drawn with one mark. Make one with {@code bars}, {@code line} and the like.
 *
 * @param id the name that it was made with; elements' ids, {@code behind} and edits go by it even after a renaming
 * @param name the name that the chart shows
 * @param values on the y axis; for boxes, every sample; for bins, the counts; for cells, one row
 * @param x each value's place on a numeric x axis, or empty for one value a category; for boxes, each sample's category
 *     from 0; for bins, the edges
 * @param sizes of bubbles
 * @param items the names of points or bubbles, if they have any
 * @param colours those of single values that differ from the series', by index
 * @param labels the indices of the values that are labelled
 * @param behind the id of a series that it is painted before
 * @param fit whether points have their least-squares line
 * @param nameLabel whether its name stands beside it
 * @param removed whether an edit took it away; it keeps its place and its colour, so that nothing else moves
 */
public record Series(
        Mark mark,
        String id,
        String name,
        List<Double> values,
        List<Double> x,
        List<Double> sizes,
        List<String> items,
        Style style,
        Map<Integer, Colour> colours,
        List<Integer> labels,
        @Nullable String behind,
        boolean fit,
        boolean nameLabel,
        boolean removed)
        implements Part {
    public Series {
        values = List.copyOf(values);
        x = List.copyOf(x);
        sizes = List.copyOf(sizes);
        items = List.copyOf(items);
        colours = Map.copyOf(colours);
        labels = List.copyOf(labels);
        String what = mark + " \"" + name + "\"";
        if (id.isBlank() || name.isBlank()) {
            throw Stage.SCENE.mistake(what + " needs a name");
        }
        if (values.isEmpty()) {
            throw Stage.SCENE.mistake(what + " has no values");
        }
        Stage.allWithin("value", what, values, mark == Mark.SLICE || mark == Mark.BINS ? 0 : -Numbers.LIMIT);
        Stage.allWithin("x", what, x, -Numbers.LIMIT);
        Stage.allWithin("size", what, sizes, 0);
        matching(what, values.size(), "x values", places(mark, x, values.size()));
        matching(what, values.size(), "sizes", mark == Mark.BUBBLES ? sizes.size() : values.size());
        matching(what, values.size(), "item names", items.isEmpty() ? values.size() : items.size());
        Stage.within("the alpha of " + what, style.alpha(), 0, 1);
        Stage.within("the width of " + what, style.width(), 0, 100);
        Stage.within("the marker size of " + what, style.size(), 0.5, 100);
        if (fit && (mark != Mark.POINTS || x.stream().distinct().limit(2).count() < 2)) {
            throw Stage.SCENE.mistake(what + " cannot be fitted: that takes points at two or more x values");
        }
    }

    static Series of(Mark mark, String name, double[] x, double[] values, double[] sizes) {
        return new Series(
                mark,
                name,
                name,
                boxed(values),
                boxed(x),
                boxed(sizes),
                List.of(),
                Style.of(mark),
                Map.of(),
                List.of(),
                null,
                false,
                false,
                false);
    }

    /** In one colour, such as {@code BLUE} or {@code color("#4269d0")}. */
    public Series color(Colour colour) {
        return Copy.with(styled("colour", colour), "colours", Map.of());
    }

    /** With one bar, point, bubble, bin or box, counted from 0, in a colour of its own. */
    public Series color(int index, Colour colour) {
        return Copy.with(this, "colours", Copy.put(colours, checked(index, count()), colour));
    }

    /** With an opacity from 0 to 1. */
    public Series alpha(double opacity) {
        return styled("alpha", opacity);
    }

    /** With another width for its line, or for the edge around its shapes, in pixels. */
    public Series width(double pixels) {
        return styled("width", pixels);
    }

    /** With another pattern for its line: {@code SOLID}, {@code DASHED}, {@code DOTTED} or {@code DASH_DOT}. */
    public Series dash(Dash pattern) {
        return styled("dash", pattern);
    }

    /** With a symbol at each value: {@code CIRCLE}, {@code SQUARE}, {@code DIAMOND} or {@code TRIANGLE}. */
    public Series marker(Marker symbol) {
        return styled("marker", symbol);
    }

    /** With another radius for its markers, in pixels. */
    public Series size(double pixels) {
        return styled("size", pixels);
    }

    /** With an edge of some colour and width around its shapes. */
    public Series edge(Colour colour, double pixels) {
        return styled("edge", colour).width(pixels);
    }

    /** With every value printed at its mark; points and bubbles that have item names show those. */
    public Series labelled() {
        return labelled(IntStream.range(0, count()).boxed().toList());
    }

    /** With only some values labelled, counted from 0. */
    public Series labelled(List<Integer> indices) {
        int count = count();
        return Copy.with(
                this,
                "labels",
                indices.stream()
                        .map(index -> checked(index, count))
                        .sorted()
                        .distinct()
                        .toList());
    }

    /** With no value labelled. */
    public Series unlabelled() {
        return labelled(List.of());
    }

    /** With its name beside it: at the end of a line, outside a slice, or along a row of 3D bars. */
    public Series named() {
        return Copy.with(this, "nameLabel", true);
    }

    /** With a name for each point or bubble. */
    public Series items(List<String> names) {
        return Copy.with(this, "items", names);
    }

    /** Points with their least-squares line. */
    public Series fitted() {
        return Copy.with(this, "fit", true);
    }

    /** Painted before another series, and so behind it. */
    public Series behind(String series) {
        return Copy.with(this, "behind", series);
    }

    /** Shown under another name. Its id stays. */
    public Series renamed(String shown) {
        return Copy.with(this, "name", shown);
    }

    /** With other values. */
    public Series values(List<Double> others) {
        return Copy.with(this, "values", others);
    }

    /** With one value changed, counted from 0. */
    public Series value(int index, double value) {
        return values(Copy.set(values, checked(index, values.size()), value));
    }

    /** With other places on the x axis. */
    public Series x(List<Double> others) {
        return Copy.with(this, "x", others);
    }

    /** With other sizes for its bubbles. */
    public Series sizes(List<Double> others) {
        return Copy.with(this, "sizes", others);
    }

    /** How many bars, points, boxes or the like it has. */
    public int count() {
        return mark == Mark.BOXES ? Collections.max(x).intValue() + 1 : values.size();
    }

    @Override
    public String toString() {
        return mark + " \"" + name + "\"";
    }

    boolean hasLabel(int index) {
        return Collections.binarySearch(labels, index) >= 0;
    }

    private Series styled(String property, Object value) {
        return Copy.with(this, "style", Copy.with(style, property, value));
    }

    private int checked(int index, int count) {
        if (index < 0 || index >= count) {
            throw Stage.SCENE.mistake(this + " has no value " + index + "; they count from 0 to " + (count - 1));
        }
        return index;
    }

    private static List<Double> boxed(double[] numbers) {
        return Arrays.stream(numbers).boxed().toList();
    }

    /** How many values have a place. Only bins and boxes cannot do without x, and bins have one edge more. */
    private static int places(Mark mark, List<Double> x, int values) {
        if (x.isEmpty()) {
            return mark == Mark.BINS || mark == Mark.BOXES ? 0 : values;
        }
        return x.size() - (mark == Mark.BINS ? 1 : 0);
    }

    private static void matching(String what, int values, String noun, int count) {
        if (count != values) {
            throw Stage.SCENE.mistake(what + " has " + values + " values but " + count + " " + noun);
        }
    }
}
