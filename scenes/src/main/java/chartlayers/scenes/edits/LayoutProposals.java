package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Position;
import chartlayers.scenes.dsl.Scale;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.dsl.Theme;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Proposes changes to what is shown, where, and in what order. */
final class LayoutProposals extends Proposals {

    LayoutProposals(Source chart, Dice dice) {
        super(chart, dice);
    }

    List<Supplier<Plan>> of(Subtype subtype) {
        boolean cornered = chart.hasOnePanel() && chart.isFlat();
        List<String> entries = chart.page.drawing.of(Kind.LEGEND_ENTRY).stream()
                .map(entry -> requireNonNull(entry.series()))
                .toList();
        boolean grid = chart.page.has(VisualEdits.GRID);
        return switch (subtype) {
            case BRING_TO_FRONT -> once(paired(Overlap::rear), subject -> LayoutEdits.reorder(subject, true));
            case SEND_TO_BACK -> once(paired(Overlap::front), subject -> LayoutEdits.reorder(subject, false));
            case MOVE_LEGEND ->
                vary(
                        cornered && !entries.isEmpty() && !chart.page.has(Plan.kinds(Kind.SIZE_LEGEND)),
                        Position.CORNERS.stream()
                                .filter(corner -> corner != chart.scene.legend().position()),
                        LayoutEdits::moveLegend);
            case LEGEND_ORDER ->
                vary(
                        entries.size() > 1,
                        Stream.of(dice.shuffled("order", entries)).filter(order -> !order.equals(entries)),
                        LayoutEdits::legendOrder);
            case REMOVE_LEGEND ->
                once(Stream.of(chart).filter(unused -> !entries.isEmpty()), LayoutEdits::removeLegend);
            case AXIS_RANGE ->
                vary(
                        chart.panels().filter(chart::isFlat),
                        panel -> longer(y(panel)),
                        (panel, scale) -> LayoutEdits.axisRange(chart, panel, scale));
            case TICK_STEP ->
                vary(
                        chart.panels().filter(chart::isFlat),
                        panel -> steps(y(panel)),
                        (panel, step) -> LayoutEdits.tickStep(chart, panel, step));
            case COLORBAR_RANGE ->
                vary(
                        chart.page.has(Plan.kinds(Kind.COLORBAR)),
                        longer(chart.layout.keyScale()),
                        LayoutEdits::colorbarRange);
            case BAR_WIDTH ->
                vary(
                        hasWidthsToScale(),
                        Stream.of(0.5, 0.6, 0.7, 0.8, 1.2)
                                .filter(factor -> factor * chart.theme.barWidth() < 0.96
                                        && factor * chart.theme.barWidth() > 0.1),
                        LayoutEdits::barWidth);
            case DONUT_HOLE ->
                vary(
                        chart.hasOnePanel() && chart.facet(0).has(Mark.SLICE),
                        Stream.of(0.3, 0.4, 0.5, 0.6, 0.7)
                                .filter(share -> Math.abs(share - chart.facet(0).hole()) > 0.08),
                        LayoutEdits::hole);
            case TOGGLE_GRID ->
                vary(
                        hasPlainGrid() && (grid || (chart.isFlat() && chart.theme.grid() == Theme.Grid.NONE)),
                        Stream.of(!grid),
                        LayoutEdits::grid);
            case TITLE_ALIGN ->
                vary(
                        !chart.scene.title().isBlank(),
                        Stream.of(Align.values()).filter(align -> align != chart.theme.titleAlign()),
                        LayoutEdits::alignTitle);
            case MOVE_NOTE ->
                vary(
                        texts(Plan.kinds(Kind.NOTE)).filter(unused -> cornered),
                        this::otherCorners,
                        (note, corner) -> LayoutEdits.moveNote(chart, note, corner));
            case REMOVE_TEXT ->
                once(
                        texts(Plan.kinds(
                                Kind.SUBTITLE,
                                Kind.NOTE,
                                Kind.CAPTION,
                                Kind.SOURCE_NOTE,
                                Kind.AXIS_TITLE,
                                Kind.CALLOUT)),
                        text -> LayoutEdits.removeText(chart, text));
            case ADD_LABELS ->
                once(
                        seriesByPanel(Mark.BARS, Mark.LINE, Mark.CELLS, Mark.SLICE)
                                .filter(LayoutProposals::takesLabels),
                        LayoutEdits::addLabels);
            case REMOVE_LABELS ->
                once(seriesByPanel(Mark.values()).filter(LayoutProposals::hasPlainLabels), LayoutEdits::removeLabels);
            default -> throw new IllegalArgumentException(subtype.toString());
        };
    }

    /** The series that are on one side of some other series. */
    private Stream<Subject> paired(Function<Overlap, Element> side) {
        if (!chart.hasOnePanel() || chart.facet(0).coordinates() == Coordinates.PROJECTED) {
            return Stream.empty();
        }
        List<Element> marks = chart.overlaps.stream()
                .filter(pair ->
                        !Objects.equals(pair.front().series(), pair.rear().series()))
                .map(side)
                .toList();
        return series().filter(subject -> marks.stream().anyMatch(subject::owns));
    }

    /** A label that should stay put can slip a pixel as its bar's edges are rounded, which would pass for a binding. */
    private boolean hasWidthsToScale() {
        boolean steady =
                !chart.page.has(Plan.kinds(Kind.DATA_LABEL)) || chart.panels().allMatch(chart::isGrouped);
        return steady && chart.isFlat() && chart.page.has(Plan.kinds(Kind.BAR, Kind.BOX_BODY));
    }

    private Scale y(int panel) {
        return chart.layout.facets().get(panel).y();
    }

    private static Stream<Scale> longer(Scale old) {
        double min = DataEdits.times(Math.floor(old.min() / old.step() + 1e-9), old.step());
        double top = Math.ceil(old.max() / old.step() - 1e-9);
        return Stream.of(1, 2, 3, 4).map(steps -> new Scale(min, DataEdits.times(top + steps, old.step()), old.step()));
    }

    private static Stream<Double> steps(Scale old) {
        return Stream.of(0.4, 0.5, 2.0, 2.5)
                .map(factor -> DataEdits.times(old.step(), factor))
                .filter(step -> Numbers.nice(step) == step || Numbers.nice(2 * step) == 2 * step)
                .filter(step -> (old.step() < 1 || step == Math.rint(step))
                        && (old.max() - old.min()) / step >= 2.5
                        && (old.max() - old.min()) / step <= 14);
    }

    private Stream<Position> otherCorners(Element note) {
        Xy middle = chart.layout.plots().centre();
        Xy at = note.bounds().centre();
        Position nearest = at.y() < middle.y()
                ? (at.x() < middle.x() ? Position.UPPER_LEFT : Position.UPPER_RIGHT)
                : at.x() < middle.x() ? Position.LOWER_LEFT : Position.LOWER_RIGHT;
        return Position.CORNERS.stream().filter(corner -> corner != nearest);
    }

    /** Labels too many to quote must plainly belong to their marks. */
    private static boolean hasPlainLabels(Subject subject) {
        int labels = subject.series().labels().size();
        boolean crossing = subject.is(Mark.LINE, Mark.AREA, Mark.POINTS, Mark.BINS)
                && subject.facet().shown().stream()
                                .filter(series -> !series.labels().isEmpty())
                                .count()
                        > 1;
        return labels > 0 && (labels <= LayoutEdits.MOST_LABELS || !crossing);
    }

    private static boolean takesLabels(Subject subject) {
        Series series = subject.series();
        return series.labels().isEmpty()
                && series.items().isEmpty()
                && series.count() <= LayoutEdits.MOST_LABELS
                && subject.values().stream().allMatch(Value::isPlain);
    }
}
