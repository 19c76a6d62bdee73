package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Facet;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Position;
import chartlayers.scenes.dsl.Scale;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.dsl.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of what is shown, where, and in what order. */
final class LayoutEdits {
    static final Predicate<Element> LEGEND = element -> element.kind().inLegend();

    /** More labels than this are too many to list in an instruction. */
    static final int MOST_LABELS = 8;

    private LayoutEdits() {}

    static Plan reorder(Subject subject, boolean toFront) {
        Scene scene = subject.chart().scene;
        if (subject.facet().coordinates() == Coordinates.PROJECTED) {
            throw new InputException("the order of 3D bars follows from their place");
        }
        String id = subject.series().id();
        var order = scene.facets().stream()
                .flatMap(facet -> facet.paintOrder().stream())
                .map(Series::id)
                .distinct()
                .filter(other -> !other.equals(id))
                .collect(Collectors.toCollection(ArrayList::new));
        order.add(toFront ? order.size() : 0, id);
        String what = subject.phrase() + (subject.series().fit() ? " and their fitted line" : "");
        String instruction = (toFront ? "Bring " + what + " in front of" : "Send " + what + " behind")
                + " every other series, without moving anything.";
        return new Plan(
                toFront ? Subtype.BRING_TO_FRONT : Subtype.SEND_TO_BACK,
                instruction,
                scene.withPaintOrder(order),
                subject.marks());
    }

    static Plan moveLegend(Source chart, Position position) {
        if (!chart.page.has(LEGEND)) {
            throw new InputException(chart.scene + " has no legend to move");
        }
        Scene after = chart.scene.withLegend(position);
        String place = Position.CORNERS.contains(position)
                ? corner(chart, position, after.resolved().legend()) + ", as one column in a box"
                : "to the " + position + " of the plot area";
        return new Plan(
                Subtype.MOVE_LEGEND,
                "Move the legend " + place + ". The plot area keeps its size and place.",
                after,
                LEGEND);
    }

    static Plan legendOrder(Source chart, List<String> series) {
        var rest = chart.page.drawing.of(Kind.LEGEND_ENTRY).stream().map(entry -> requireNonNull(entry.series()));
        List<String> ids = Stream.concat(
                        series.stream().map(name -> chart.scene.series(name).id()), rest)
                .distinct()
                .toList();
        String names = ids.stream()
                .map(id -> Words.quoted(chart.scene.series(id).name()))
                .collect(Collectors.joining(", "));
        return new Plan(
                Subtype.LEGEND_ORDER,
                "List the legend's entries in this order, each with its own symbol: " + names + ".",
                chart.scene.withLegendOrder(ids),
                Plan.kinds(Kind.LEGEND_ENTRY, Kind.LEGEND_SYMBOL));
    }

    static Plan removeLegend(Source chart) {
        String which = chart.page.has(Plan.kinds(Kind.SIZE_LEGEND))
                ? "the color legend, but not the size legend"
                : "the legend";
        return new Plan(
                Subtype.REMOVE_LEGEND,
                "Remove " + which + ". Everything else stays where it is.",
                chart.scene.withoutLegend(),
                LEGEND);
    }

    static Plan axisRange(Source chart, int panel, Scale scale) {
        String instruction = "Make the " + chart.valueAxis(panel) + chart.inPanel(panel) + " run " + range(scale)
                + ", and redraw the data to match.";
        return rescaled(Subtype.AXIS_RANGE, instruction, chart, panel, scale);
    }

    static Plan tickStep(Source chart, int panel, double step) {
        Scale old = chart.layout.facets().get(panel).y();
        String grid = chart.page.has(VisualEdits.GRID) ? " and grid lines" : "";
        String instruction = "Put the labels" + grid + " of the " + chart.valueAxis(panel) + chart.inPanel(panel)
                + " at every multiple of " + Numbers.plain(step) + ", keeping its range.";
        return rescaled(Subtype.TICK_STEP, instruction, chart, panel, new Scale(old.min(), old.max(), step));
    }

    static Plan colorbarRange(Source chart, Scale scale) {
        if (!chart.page.has(Plan.kinds(Kind.CELL))) {
            throw new InputException(chart.scene + " is not a heatmap");
        }
        String instruction = "Make the heatmap's color scale run " + range(scale)
                + ", with the same colormap. The cells keep their values.";
        return new Plan(Subtype.COLORBAR_RANGE, instruction, chart.scene.withKey(scale), Plan.kinds(Kind.CELL));
    }

    static Plan barWidth(Source chart, double factor) {
        if (!chart.isFlat()) {
            throw new InputException("only bars and boxes on straight axes have a width to scale");
        }
        var nouns = Stream.of(Mark.BARS, Mark.BOXES)
                .filter(mark -> chart.scene.facets().stream().anyMatch(facet -> facet.has(mark)))
                .map(Mark::toString);
        String instruction = "Scale the thickness of all the " + nouns.collect(Collectors.joining(" and ")) + " to "
                + Words.percent(factor)
                + (chart.panels().anyMatch(chart::isGrouped)
                        ? ", keeping each group together and centered on its category."
                        : ", keeping each centered on its category.");
        return new Plan(
                Subtype.BAR_WIDTH,
                instruction,
                chart.scene.withTheme(theme -> theme.barWidth(theme.barWidth() * factor)),
                Plan.kinds(Kind.BAR, Kind.BOX_BODY, Kind.MEDIAN, Kind.CAP, Kind.WHISKER));
    }

    static Plan hole(Source chart, double share) {
        if (!chart.page.has(Plan.kinds(Kind.PIE_WEDGE))) {
            throw new InputException(chart.scene + " is not a pie");
        }
        String labels = chart.page.has(Plan.kinds(Kind.DATA_LABEL)) && share > 0
                ? " Center each data label across the ring."
                : "";
        double old =
                chart.scene.facets().stream().mapToDouble(Facet::hole).max().orElseThrow();
        String instruction = old == 0
                ? "Turn the pie into a donut whose hole is " + Words.percent(share) + " of its diameter." + labels
                : "Change the donut's hole from " + Words.percent(old) + " to " + Words.percent(share)
                        + " of its diameter." + labels;
        return new Plan(Subtype.DONUT_HOLE, instruction, chart.scene.withHole(share), Plan.kinds(Kind.PIE_WEDGE));
    }

    static Plan grid(Source chart, boolean shown) {
        Theme theme = chart.theme;
        Theme.Grid lines =
                !shown ? Theme.Grid.NONE : theme.grid() == Theme.Grid.NONE ? Theme.Grid.VALUES : theme.grid();
        Scene after = chart.scene.withTheme(old -> old.grid(lines));
        String instruction = shown
                ? "Add a grid line behind the data at each labeled value of the "
                        + (chart.hasOnePanel() ? chart.valueAxis(0) : "value axes") + ": 1 px wide, "
                        + Words.colour(theme.gridColour()) + ", "
                        + VisualEdits.pattern(theme.gridDash(), after, VisualEdits.GRID) + "."
                : chart.page.has(Plan.kinds(Kind.GRID_LINE))
                        ? "Remove all the grid lines."
                        : "Remove the grid's inner rings and spokes, but keep its rim and its labels.";
        return new Plan(Subtype.TOGGLE_GRID, instruction, after, VisualEdits.GRID);
    }

    static Plan alignTitle(Source chart, Align align) {
        String what = chart.page.has(Plan.kinds(Kind.SUBTITLE)) ? "the title and the subtitle" : "the title";
        String margin = ", " + Words.pixels(chart.layout.body().left()) + " from the edge of the image.";
        String instruction = switch (align) {
            case START -> "Align " + what + " left" + margin;
            case MIDDLE -> "Center " + what + " across the image.";
            case END -> "Align " + what + " right" + margin;
        };
        return new Plan(
                Subtype.TITLE_ALIGN,
                instruction,
                chart.scene.withTheme(theme -> theme.titleAlign(align)),
                Plan.kinds(Kind.TITLE, Kind.FIGURE_TITLE, Kind.SUBTITLE));
    }

    static Plan moveNote(Source chart, Element note, Position corner) {
        Scene after = chart.scene.withTextIn(note.id(), corner);
        String instruction = "Move " + note.phrase() + " "
                + corner(chart, corner, after.drawing().element(note.id()).bounds()) + ".";
        return new Plan(Subtype.MOVE_NOTE, instruction, after, Plan.only(note.id()));
    }

    static Plan removeText(Source chart, Element element) {
        String instruction =
                "Remove " + element.phrase() + (element.kind() == Kind.CALLOUT ? " and its leader line" : "")
                        + ". Everything else stays where it is.";
        return TextEdits.restyled(Subtype.REMOVE_TEXT, instruction, chart, element, text -> text.words(""));
    }

    /** Nobody can read exact values off marks, so the instruction lists them, and says how they look. */
    static Plan addLabels(Subject subject) {
        Scene after = subject.changed(Series::labelled);
        Predicate<Element> labels = labelsOf(subject);
        List<Element> drawn = after.elements().stream().filter(labels).toList();
        if (drawn.isEmpty()) {
            throw new InputException(subject.series() + " has nothing to label");
        }
        String colours = drawn.stream().map(Element::colour).distinct().count() > 1
                ? "white on a dark fill and black on a light one"
                : "in " + Words.colour(drawn.get(0).colour());
        boolean inside = subject.is(Mark.CELLS, Mark.SLICE) || (subject.is(Mark.BARS) && subject.isStacked());
        String where = inside
                ? "inside"
                : subject.is(Mark.BARS, Mark.BINS)
                        ? "just beyond the end of"
                        : subject.facet().coordinates() == Coordinates.CARTESIAN
                                        && subject.is(Mark.LINE, Mark.AREA, Mark.POINTS)
                                ? "just above"
                                : "at";
        String each = subject.is(Mark.SLICE)
                ? "it"
                : "each " + (subject.is(Mark.LINE, Mark.AREA) ? "point" : subject.noun(false));
        String instruction = "Add data labels to " + subject.phrase() + ", " + where + " " + each + ", "
                + Words.pixels(TextEdits.lettering(drawn.get(0)).size()) + ", " + colours + ", reading "
                + Words.list(
                        drawn.stream().map(label -> Words.quoted(label.words())).toList())
                + (drawn.size() > 1 ? " in turn." : ".");
        return new Plan(Subtype.ADD_LABELS, instruction, after, labels);
    }

    /** Where series cross, it is not plain whose a label is, so a few are quoted. */
    static Plan removeLabels(Subject subject) {
        List<String> labels = subject.chart().page.where(labelsOf(subject)).stream()
                .map(label -> Words.quoted(label.element.words()))
                .toList();
        String which = labels.isEmpty() || labels.size() > MOST_LABELS ? "" : ": " + Words.list(labels);
        String instruction = "Remove the " + (subject.series().items().isEmpty() ? "data " : "name ")
                + (labels.size() == 1 ? "label" : "labels") + " of " + subject.phrase() + which + ".";
        return new Plan(Subtype.REMOVE_LABELS, instruction, subject.changed(Series::unlabelled), labelsOf(subject));
    }

    private static Predicate<Element> labelsOf(Subject subject) {
        return Plan.kinds(Kind.DATA_LABEL, Kind.MARK_LABEL).and(label -> subject.owns(label) && !subject.isName(label));
    }

    private static String corner(Source chart, Position corner, Box placed) {
        Box plots = chart.layout.plots();
        double gap = Math.rint(Math.min(placed.top() - plots.top(), plots.bottom() - placed.bottom()));
        return "into the " + corner + " corner of the plot area, " + Words.pixels(gap) + " from its edges";
    }

    private static String range(Scale scale) {
        return "from " + Numbers.plain(scale.min()) + " to " + Numbers.plain(scale.max())
                + ", labeled at every multiple of " + Numbers.plain(scale.step());
    }

    private static Plan rescaled(Subtype subtype, String instruction, Source chart, int panel, Scale scale) {
        if (chart.facet(panel).has(Mark.CELLS) || chart.facet(panel).has(Mark.SLICE)) {
            throw new InputException(chart.scene + " has no axis of values");
        }
        String ids = chart.idPrefix(Kind.TICK_LABEL, panel) + "/y/";
        return new Plan(
                subtype,
                instruction,
                chart.scene.withY(panel, scale),
                element -> element.id().startsWith(ids));
    }
}
