package chartlayers.scenes.edits;

import chartlayers.scenes.InputException;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Dash;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Marker;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.dsl.Style;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of how marks and guides look. */
final class VisualEdits {
    static final Predicate<Element> GRID = Plan.kinds(Kind.GRID_LINE, Kind.POLAR_GUIDE, Kind.RADAR_GUIDE);

    private static final Mark[] FILLED = {
        Mark.BARS, Mark.AREA, Mark.POINTS, Mark.BUBBLES, Mark.BINS, Mark.BOXES, Mark.CELLS, Mark.SLICE
    };

    private VisualEdits() {}

    static Plan recolor(Subject subject, Colour colour) {
        if (subject.is(Mark.CELLS)) {
            throw new InputException(subject.series() + " take their colours from the colorbar; use colormap(...)");
        }
        String instruction =
                "Change the color of " + subject.phrase() + " to " + Words.colour(colour) + keeping(subject);
        return styled(Subtype.RECOLOR_SERIES, instruction, subject, series -> series.color(colour));
    }

    static Plan recolor(Value value, Colour colour) {
        Subject subject = value.subject()
                .needing(
                        "marks that can each have a colour",
                        Mark.BARS,
                        Mark.POINTS,
                        Mark.BUBBLES,
                        Mark.BINS,
                        Mark.BOXES);
        String instruction =
                "Highlight only " + value.phrase() + " by coloring it " + Words.colour(colour) + keeping(subject);
        return new Plan(
                Subtype.RECOLOR_MARK,
                instruction,
                subject.changed(series -> series.color(value.index(), colour)),
                value.marks());
    }

    static Plan opacity(Subject subject, double alpha) {
        Style style = subject.series().style();
        String instruction = "Change the " + (subject.is(Mark.LINE) ? "" : "fill ") + "opacity of " + subject.phrase()
                + " from " + Words.percent(style.alpha()) + " to " + Words.percent(alpha) + ".";
        return styled(Subtype.OPACITY, instruction, subject, series -> series.alpha(alpha));
    }

    static Plan outline(Subject subject, Colour colour, double width) {
        subject.needing("outline", FILLED);
        boolean top = subject.is(Mark.AREA) && subject.facet().coordinates() != Coordinates.POLAR;
        String instruction = "Outline " + (top ? "the upper edge of " : "") + subject.phrase() + " in "
                + Words.colour(colour) + ", " + Words.pixels(width) + " wide.";
        return styled(Subtype.OUTLINE, instruction, subject, series -> series.edge(colour, width));
    }

    static Plan lineWidth(Subject subject, double width) {
        subject.needing("line", Mark.LINE);
        String instruction = "Change the width of " + subject.phrase() + " from "
                + Words.pixels(subject.series().style().width()) + " to " + Words.pixels(width)
                + (subject.series().style().dash() == Dash.SOLID
                        ? "."
                        : ", so that it is "
                                + pattern(
                                        subject.series().style().dash(),
                                        subject.changed(series -> series.width(width)),
                                        subject.marks())
                                + ".");
        return styled(Subtype.LINE_WIDTH, instruction, subject, series -> series.width(width));
    }

    static Plan dash(Subject subject, Dash dash) {
        String line = subject.series().fit()
                ? "the fitted line of " + subject.phrase()
                : subject.needing("line", Mark.LINE).phrase();
        Scene after = subject.changed(series -> series.dash(dash));
        Predicate<Element> lines = subject.marks().and(Plan.kinds(Kind.LINE, Kind.FITTED_LINE));
        return new Plan(Subtype.LINE_DASH, "Make " + line + " " + pattern(dash, after, lines) + ".", after, lines);
    }

    static Plan marker(Subject subject, Marker marker) {
        Style style =
                subject.needing("markers", Mark.LINE, Mark.POINTS).series().style();
        String instruction;
        if (marker == Marker.NONE) {
            instruction = "Remove the markers from "
                    + subject.needing("line to keep", Mark.LINE).phrase() + ".";
        } else if (style.marker() == Marker.NONE) {
            instruction = "Add a " + marker + " marker at each value of " + subject.phrase()
                    + ", in the same color, with the area of a circle " + Words.pixels(2 * style.size()) + " across.";
        } else {
            instruction = "Change the markers of " + subject.phrase() + " to " + marker + "s of about the same area.";
        }
        return markers(Subtype.MARKER_SHAPE, instruction, subject, series -> series.marker(marker));
    }

    static Plan markerSize(Subject subject, double factor) {
        subject.needing("markers", Mark.LINE, Mark.POINTS);
        String instruction = "Scale the markers of " + subject.phrase() + " to " + Words.percent(factor)
                + " of their width and height.";
        return markers(
                Subtype.MARKER_SIZE,
                instruction,
                subject,
                series -> series.size(series.style().size() * factor));
    }

    static Plan bubbleScale(Source chart, double factor) {
        String instruction = "Draw all the bubbles at " + Words.percent(factor)
                + " of their diameter, keeping their centers and the sizes that they stand for.";
        return new Plan(
                Subtype.BUBBLE_SCALE,
                instruction,
                chart.scene.withBubbleRadius(factor * chart.scene.key().radius()),
                Plan.kinds(Kind.BUBBLE));
    }

    static Plan colormap(Source chart, List<Colour> ramp) {
        Scene after = chart.scene.withTheme(theme -> theme.ramp(ramp));
        String instruction = "Change the heatmap's colormap to an even blend through "
                + Words.list(ramp.stream().map(Words::colour).toList()) + ", from low to high.";
        return new Plan(Subtype.COLORMAP, instruction, after, Plan.kinds(Kind.CELL));
    }

    static Plan gridColor(Source chart, Colour colour) {
        String lines =
                chart.page.has(Plan.kinds(Kind.GRID_LINE)) ? "the grid lines" : "the grid's inner rings and spokes";
        return new Plan(
                Subtype.GRID_COLOR,
                "Change the color of " + lines + " to " + Words.colour(colour) + ".",
                chart.scene.withTheme(theme -> theme.gridColour(colour)),
                GRID);
    }

    static Plan gridDash(Source chart, Dash dash) {
        String lines = chart.page.has(Plan.kinds(Kind.GRID_LINE)) ? "the grid lines" : "the grid's inner rings";
        Scene after = chart.scene.withTheme(theme -> theme.gridDash(dash));
        return new Plan(Subtype.GRID_DASH, "Make " + lines + " " + pattern(dash, after, GRID) + ".", after, GRID);
    }

    static Plan background(Source chart, Colour colour) {
        boolean paned = chart.theme.pane() != null && chart.page.has(Plan.kinds(Kind.PANE));
        String boxes = Stream.of(Kind.LEGEND_FRAME, Kind.CALLOUT)
                .filter(kind -> chart.page.has(Plan.kinds(kind)))
                .map(kind -> kind == Kind.CALLOUT ? " and in the callout's box" : " and in the legend's box")
                .collect(Collectors.joining());
        String where =
                paned ? "the background outside the plot area" + boxes : "the whole background, plot area included,";
        return new Plan(
                Subtype.BACKGROUND,
                "Change " + where + " to " + Words.colour(colour) + ".",
                chart.scene.withTheme(theme -> theme.background(colour)),
                element -> false);
    }

    static Plan plotBackground(Source chart, Colour colour) {
        String instruction = "Change the background of " + (chart.hasOnePanel() ? "the" : "each panel's")
                + " plot area to " + Words.colour(colour) + ", and leave the rest of the page as it is.";
        return new Plan(
                Subtype.PLOT_BACKGROUND,
                instruction,
                chart.scene.withTheme(theme -> theme.pane(colour)),
                Plan.kinds(Kind.PANE));
    }

    /** Such as {@code dashed (7 px dashes, 3 px gaps)}, for the first of the lines that an edit draws. */
    static String pattern(Dash dash, Scene after, Predicate<Element> lines) {
        double width = after.elements().stream()
                .filter(lines)
                .map(Element::outline)
                .mapToDouble(outline -> outline instanceof Outline.Stroked line ? line.width() : 0)
                .findFirst()
                .orElse(0);
        float[] lengths = dash.lengths(width);
        IntFunction<String> length = i -> Words.pixels(Numbers.rounded(lengths[i], 3));
        return switch (dash) {
            case SOLID -> "solid";
            case DASHED -> "dashed (" + length.apply(0) + " dashes, " + length.apply(1) + " gaps)";
            case DOTTED -> "dotted (" + length.apply(0) + " dots, " + length.apply(1) + " gaps)";
            case DASH_DOT ->
                "dash-dotted (" + length.apply(0) + " dashes, " + length.apply(2) + " dots, " + length.apply(1)
                        + " gaps)";
        };
    }

    private static String keeping(Subject subject) {
        if (subject.byPanel().allMatch(each -> each.series().style().alpha() == 1)) {
            return ".";
        }
        return ", keeping the opacity"
                + (subject.hasOneStyle()
                        ? " of " + Words.percent(subject.series().style().alpha())
                        : "") + ".";
    }

    private static Plan styled(Subtype subtype, String instruction, Subject subject, UnaryOperator<Series> change) {
        return new Plan(subtype, instruction, subject.changed(change), subject.marks());
    }

    private static Plan markers(Subtype subtype, String instruction, Subject subject, UnaryOperator<Series> change) {
        return new Plan(
                subtype, instruction, subject.changed(change), subject.marks().and(Plan.kinds(Kind.LINE, Kind.POINT)));
    }
}
