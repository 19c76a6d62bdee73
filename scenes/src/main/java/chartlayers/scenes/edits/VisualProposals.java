package chartlayers.scenes.edits;

import chartlayers.scenes.Dice;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Dash;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Marker;
import chartlayers.scenes.dsl.Theme;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Proposes new looks that can be seen on the chart's ground, and told from those of its other series. */
final class VisualProposals extends Proposals {
    private final Theme theme;

    VisualProposals(Source chart, Dice dice) {
        super(chart, dice);
        theme = chart.theme;
    }

    List<Supplier<Plan>> of(Subtype subtype) {
        boolean grid = chart.page.has(VisualEdits.GRID);
        return switch (subtype) {
            case RECOLOR_SERIES -> vary(coloured(), subject -> fills(), VisualEdits::recolor);
            case RECOLOR_MARK ->
                varyOne(
                        seriesByPanel(Mark.BARS, Mark.POINTS, Mark.BUBBLES, Mark.BINS, Mark.BOXES)
                                .filter(subject -> subject.series().count() > 1),
                        value -> fills(),
                        VisualEdits::recolor);
            case OPACITY ->
                vary(
                        coloured().filter(Subject::hasOneStyle),
                        subject -> far(subject.series().style().alpha(), 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 1),
                        VisualEdits::opacity);
            case OUTLINE ->
                vary(
                        series(Mark.BARS, Mark.AREA, Mark.BUBBLES, Mark.BINS, Mark.SLICE)
                                .filter(VisualProposals::showsOutline),
                        this::edges,
                        (subject, edge) -> VisualEdits.outline(subject, edge.getKey(), edge.getValue()));
            case LINE_WIDTH ->
                vary(
                        series(Mark.LINE).filter(Subject::hasOneStyle),
                        subject -> far(subject.series().style().width(), 1.5, 1, 1.5, 5, 6, 7, 8),
                        VisualEdits::lineWidth);
            case LINE_DASH ->
                vary(
                        series(Mark.LINE, Mark.POINTS)
                                .filter(subject -> subject.hasOneStyle()
                                        && (subject.is(Mark.LINE)
                                                || subject.series().fit())),
                        subject -> but(subject.series().style().dash(), Dash.values()),
                        VisualEdits::dash);
            case MARKER_SHAPE ->
                vary(series(Mark.LINE, Mark.POINTS).filter(Subject::hasOneStyle), this::markers, VisualEdits::marker);
            case MARKER_SIZE ->
                vary(
                        series(Mark.LINE, Mark.POINTS)
                                .filter(subject -> subject.series().style().marker() != Marker.NONE),
                        subject -> Stream.of(0.6, 1.3, 1.5, 1.8, 2.0),
                        VisualEdits::markerSize);
            case BUBBLE_SCALE ->
                vary(
                        chart.page.has(Plan.kinds(Kind.BUBBLE)),
                        Stream.of(0.5, 0.6, 0.7, 0.75, 0.8),
                        VisualEdits::bubbleScale);
            case COLORMAP -> vary(chart.page.has(Plan.kinds(Kind.COLORBAR)), Stock.colormaps(), VisualEdits::colormap);
            case GRID_COLOR ->
                vary(grid, colours(theme.ground(), 2, List.of(theme.gridColour())), VisualEdits::gridColor);
            case GRID_DASH -> vary(grid && hasPlainGrid() && chart.isFlat(), gridDashes(), VisualEdits::gridDash);
            case BACKGROUND -> vary(true, grounds(theme.background()), VisualEdits::background);
            case PLOT_BACKGROUND -> vary(chart.isFlat(), grounds(theme.ground()), VisualEdits::plotBackground);
            default -> throw new IllegalArgumentException(subtype.toString());
        };
    }

    private Stream<Subject> coloured() {
        return series().filter(subject -> !subject.is(Mark.CELLS));
    }

    /** In a stack or a pie, the marks painted later would cover a part of the outline. */
    private static boolean showsOutline(Subject subject) {
        return subject.facet().coordinates() != Coordinates.PROJECTED
                && subject.byPanel().noneMatch(Subject::bearsOthers);
    }

    private List<Colour> inUse() {
        return chart.scene.series().stream()
                .flatMap(series ->
                        Stream.concat(Stream.of(chart.scene.colourOf(series.id())), series.colours().values().stream()))
                .toList();
    }

    /** Black and white are left to text and guides. */
    private Stream<Colour> fills() {
        return colours(theme.ground(), 1.6, inUse())
                .filter(colour -> !colour.equals(Colour.BLACK) && !colour.equals(Colour.WHITE));
    }

    private Stream<Map.Entry<Colour, Double>> edges(Subject subject) {
        Colour fill = chart.scene.colourOf(subject.series().id());
        List<Colour> colours = colours(theme.ground(), 4, List.of(fill))
                .filter(colour -> colour.contrast(fill) > 1.8)
                .toList();
        return dice.shuffled("edge", colours).stream()
                .limit(1)
                .flatMap(colour -> Stream.of(2.0, 3.0, 4.0).map(width -> Map.entry(colour, width)));
    }

    /** A line with no markers does not show where its values are, unless each has a category's label. */
    private Stream<Marker> markers(Subject subject) {
        Marker old = subject.series().style().marker();
        boolean placed = old != Marker.NONE || subject.values().stream().allMatch(Value::isPlain);
        return but(old, Marker.values()).filter(marker -> placed && (marker != Marker.NONE || subject.is(Mark.LINE)));
    }

    /** On a hairline, one broken pattern is hard to tell from another. */
    private Stream<Dash> gridDashes() {
        return theme.gridDash() == Dash.SOLID ? but(Dash.SOLID, Dash.values()) : Stream.of(Dash.SOLID);
    }

    private Stream<Colour> grounds(Colour old) {
        List<Colour> marks = inUse();
        return Stock.grounds(theme).stream()
                .filter(ground -> ground.distance(old) > Screening.RECOLOUR_DISTANCE
                        && marks.stream().allMatch(mark -> mark.distance(ground) > Screening.RECOLOUR_DISTANCE));
    }

    private static Stream<Double> far(double old, double least, double... values) {
        return Arrays.stream(values)
                .filter(value -> Math.abs(value - old) >= least)
                .boxed();
    }

    private static <T> Stream<T> but(T old, T[] all) {
        return Arrays.stream(all).filter(other -> !other.equals(old));
    }
}
