package chartlayers.scenes.edits;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Placement;
import chartlayers.scenes.dsl.Rule;
import chartlayers.scenes.dsl.Scale;
import chartlayers.scenes.dsl.Series;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes new values: round ones, far enough from the old to be seen, that leave the chart making sense. */
final class DataProposals extends Proposals {
    /** A step is about this share of the axis. */
    private static final double STEP = 1.0 / 20;

    DataProposals(Source chart, Dice dice) {
        super(chart, dice);
    }

    List<Supplier<Plan>> of(Subtype subtype) {
        return switch (subtype) {
            case SET_VALUE ->
                varyOne(
                        free(Mark.BARS, Mark.LINE, Mark.AREA, Mark.BINS, Mark.CELLS),
                        DataProposals::newValues,
                        DataEdits::setValue);
            case SCALE_SERIES ->
                vary(free(Mark.BARS, Mark.LINE, Mark.AREA, Mark.BINS), DataProposals::factors, DataEdits::scale);
            case SHIFT_SERIES ->
                vary(
                        free(Mark.BARS, Mark.LINE, Mark.AREA, Mark.POINTS, Mark.BUBBLES, Mark.BOXES, Mark.CELLS),
                        subject -> amounts(subject, subject.series().values()),
                        DataEdits::shift);
            case SWAP_VALUES ->
                varyOne(
                                Stream.concat(
                                        free(Mark.BARS, Mark.LINE, Mark.AREA, Mark.CELLS), unremarked(Mark.SLICE)),
                                this::unlike,
                                DataEdits::swap)
                        .stream()
                        .limit(1)
                        .toList();
            case TRANSFER_VALUE ->
                varyOne(
                        unremarked(Mark.BARS, Mark.SLICE).filter(Subject::isStacked),
                        from -> receiver(from).stream().flatMap(to -> portions(from)),
                        (from, amount) ->
                                DataEdits.transfer(from, receiver(from).orElseThrow(), amount));
            case SHIFT_BOX ->
                varyOne(free(Mark.BOXES), box -> amounts(box.subject(), samples(box)), DataEdits::shiftBox);
            case MOVE_POINT ->
                varyOne(
                        free(Mark.POINTS, Mark.BUBBLES).filter(DataProposals::movable),
                        this::places,
                        (point, to) -> DataEdits.move(point, to.x(), to.y()));
            case RESIZE_BUBBLE -> varyOne(free(Mark.BUBBLES), this::sizeFactors, DataEdits::resize);
            case REMOVE_SERIES -> once(series().filter(this::removable), DataEdits::remove);
            case MOVE_REFERENCE ->
                vary(
                        references(),
                        this::referenceValues,
                        (rule, to) -> DataEdits.moveReference(chart, rule.getKey(), rule.getValue(), to));
            default -> throw new IllegalArgumentException(subtype.toString());
        };
    }

    /** Series in panels with no callout: a new value, even of another series, could make "Peak" false. */
    private Stream<Subject> unremarked(Mark... marks) {
        return seriesByPanel(marks).filter(subject -> subject.facet().callouts().isEmpty());
    }

    /** Those whose values can change on their own. */
    private Stream<Subject> free(Mark... marks) {
        return unremarked(marks).filter(subject -> !sharesOfWhole(subject));
    }

    private static boolean sharesOfWhole(Subject subject) {
        return subject.isStacked()
                && subject.values().stream()
                        .allMatch(value -> Math.abs(DataEdits.total(subject, value.index()) - 100) < 1);
    }

    private boolean removable(Subject subject) {
        return !subject.is(Mark.CELLS)
                && !sharesOfWhole(subject)
                && subject.facet().coordinates() != Coordinates.PROJECTED
                && subject.panels().stream()
                        .map(chart::facet)
                        .allMatch(facet ->
                                facet.shown().size() > 1 && facet.callouts().isEmpty());
    }

    /** A fitted line would have to be worked out afresh, which is no test of editing. */
    private static boolean movable(Subject subject) {
        return !subject.series().fit()
                && !subject.series().x().isEmpty()
                && subject.facet().coordinates() == Coordinates.CARTESIAN;
    }

    /** A round amount that the series' labels can print. A cell's colour needs a longer one than a length does. */
    private static double step(Subject subject) {
        double step = step(subject.scale(), subject.is(Mark.CELLS) ? 2.5 * STEP : STEP);
        return Math.max(step, lastPlace(subject));
    }

    /** One in the last decimal place of the series' labels. */
    private static double lastPlace(Subject subject) {
        return BigDecimal.ONE.movePointLeft(subject.place().decimals()).doubleValue();
    }

    private static double step(Scale scale, double share) {
        return Numbers.nice(share * (scale.max() - scale.min()));
    }

    private static Stream<Double> multiples(double step) {
        return Stream.of(-3, -2, -1, 1, 2, 3).map(count -> DataEdits.times(count, step));
    }

    /** The multiples of a step around a value, but for the nearest. */
    private static Stream<Double> around(double value, double step) {
        double nearest = DataEdits.times(Math.rint(value / step), step);
        return multiples(step)
                .map(amount -> DataEdits.plus(nearest, amount))
                .filter(other -> Math.abs(other - value) > 0.7 * step);
    }

    /** Whether a new value is on the axis, and has the old one's sign. A stack's total is left to the later test. */
    private static boolean fits(Subject subject, double old, double value) {
        return subject.scale().holds(value) && (old == 0 ? value > 0 : old * value > 0);
    }

    private static Stream<Double> newValues(Value value) {
        return around(value.y(), step(value.subject())).filter(to -> fits(value.subject(), value.y(), to));
    }

    private static Stream<Double> factors(Subject subject) {
        return Stream.of(0.5, 0.6, 0.7, 0.8, 1.2, 1.3, 1.4, 1.5)
                .filter(factor -> subject.series().values().stream()
                        .allMatch(value -> subject.scale().holds(value * factor)));
    }

    private static Stream<Double> amounts(Subject subject, List<Double> values) {
        return multiples(step(subject))
                .filter(amount -> values.stream().allMatch(value -> fits(subject, value, value + amount)));
    }

    private static List<Double> samples(Value box) {
        Series series = box.series();
        return IntStream.range(0, series.x().size())
                .filter(i -> series.x().get(i) == box.index())
                .mapToObj(series.values()::get)
                .toList();
    }

    /** The other values of its series, or the other slices of its pie, that plainly differ from it. */
    private Stream<Value> unlike(Value value) {
        Subject subject = value.subject();
        double least = subject.is(Mark.SLICE) ? STEP * DataEdits.total(subject, 0) : step(subject);
        return (subject.is(Mark.SLICE) ? stackedWith(value) : subject.values().stream())
                .filter(other -> Math.abs(other.y() - value.y()) >= least && other.isPlain());
    }

    private Stream<Value> stackedWith(Value value) {
        return unremarked(value.series().mark())
                .filter(other -> other.panel() == value.subject().panel()
                        && !other.series().id().equals(value.series().id()))
                .map(other -> new Value(other, value.index()));
    }

    private Optional<Value> receiver(Value from) {
        return dice
                .shuffled("receiver", stackedWith(from).filter(to -> to.y() > 0).toList())
                .stream()
                .findFirst();
    }

    private static Stream<Double> portions(Value from) {
        Subject subject = from.subject();
        double total = DataEdits.total(subject, from.index());
        double step = !subject.is(Mark.SLICE)
                ? step(subject)
                : subject.series().labels().isEmpty()
                        ? DataEdits.times(total, 0.04)
                        : Math.max(Numbers.nice(total / 50), lastPlace(subject));
        return multiples(step).filter(amount -> amount > 0 && amount < 0.7 * from.y());
    }

    /** Round places along one line from a point. */
    private Stream<Xy> places(Value point) {
        Placement place = point.subject().place();
        List<Double> xs = around(point.x(), step(place.x(), STEP)).toList();
        List<Double> ys = around(point.y(), step(place.y(), STEP)).toList();
        boolean rising = dice.chance("rising", 0.5);
        return IntStream.range(0, Math.min(xs.size(), ys.size()))
                .mapToObj(i -> new Xy(xs.get(i), ys.get(rising ? i : ys.size() - 1 - i)))
                .filter(to -> place.x().holds(to.x()) && fits(point.subject(), point.y(), to.y()));
    }

    private Stream<Double> sizeFactors(Value bubble) {
        return Stream.of(0.25, 0.4, 0.5, 1.5, 2.0, 3.0)
                .filter(factor -> chart.layout
                        .keyScale()
                        .holds(factor * bubble.series().sizes().get(bubble.index())));
    }

    /** Each panel's reference lines and bands, but for those whose words hold their value or make it a statistic. */
    private Stream<Map.Entry<Integer, Rule>> references() {
        return chart.panels()
                .flatMap(panel -> chart.facet(panel).rules().stream()
                        .filter(rule -> !rule.name().isBlank()
                                || chart.facet(panel).rules().size() == 1)
                        .filter(rule -> !rule.name().matches("(?is).*(\\d|mean|average|median).*"))
                        .map(rule -> Map.entry(panel, rule)));
    }

    private Stream<Double> referenceValues(Map.Entry<Integer, Rule> reference) {
        Rule rule = reference.getValue();
        Placement place = chart.layout.facets().get(reference.getKey());
        Scale scale = rule.onX() ? place.x() : place.y();
        return around(rule.from(), step(scale, STEP))
                .filter(to -> to > scale.min() && to + rule.to() - rule.from() < scale.max());
    }
}
