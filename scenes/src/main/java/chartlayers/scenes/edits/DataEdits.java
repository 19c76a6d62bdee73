package chartlayers.scenes.edits;

import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Rule;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Edits of the values that are drawn. Their arithmetic is decimal, so that what is printed is what is used. */
final class DataEdits {
    private static final Mark[] SINGLE_VALUED = {
        Mark.BARS, Mark.LINE, Mark.AREA, Mark.POINTS, Mark.BUBBLES, Mark.BINS, Mark.CELLS, Mark.SLICE
    };
    private static final String PIE_START = " The first slice still starts at 12 o'clock.";

    private DataEdits() {}

    static Plan setValue(Value value, double to) {
        Subject subject = value.subject().needing("single values; shift a box instead", SINGLE_VALUED);
        String what = subject.is(Mark.BINS) ? "height" : valueOf(subject);
        String instruction =
                "Set the " + what + " of " + value.phrase() + " to " + subject.print(to) + "." + following(subject);
        return new Plan(
                Subtype.SET_VALUE,
                instruction,
                subject.changed(series -> series.value(value.index(), to)),
                value.marks());
    }

    /** Labelled values are rounded as their labels are, and the instruction says so. */
    static Plan scale(Subject subject, double factor) {
        int decimals = subject.place().decimals();
        boolean printed = !subject.series().labels().isEmpty()
                && subject.series().items().isEmpty()
                && !subject.is(Mark.BUBBLES, Mark.BOXES);
        String rounding =
                decimals == 0 ? "the nearest whole number" : decimals + " decimal place" + (decimals == 1 ? "" : "s");
        String instruction = "Multiply " + everyValue(subject) + " by " + Numbers.plain(factor)
                + (printed ? ", rounding to " + rounding : "") + "." + following(subject);
        return new Plan(
                Subtype.SCALE_SERIES,
                instruction,
                mapped(
                        subject,
                        value -> printed ? Numbers.rounded(times(value, factor), decimals) : times(value, factor)),
                subject.marks());
    }

    static Plan shift(Subject subject, double amount) {
        String instruction =
                (amount < 0 ? "Subtract " + Numbers.plain(-amount) + " from " : "Add " + Numbers.plain(amount) + " to ")
                        + everyValue(subject) + "." + following(subject);
        return new Plan(
                Subtype.SHIFT_SERIES, instruction, mapped(subject, value -> plus(value, amount)), subject.marks());
    }

    static Plan swap(Value one, Value other) {
        Subject subject = one.subject().needing("single values to swap", SINGLE_VALUED);
        String both = subject.is(Mark.BARS, Mark.LINE, Mark.AREA)
                ? subject.phrase() + " at " + one.position() + " and at " + other.position()
                : one.phrase() + " and " + other.phrase();
        return new Plan(
                Subtype.SWAP_VALUES,
                "Swap the values of " + both + "." + following(subject),
                both(one, other.y(), other, one.y()),
                one.marks().or(other.marks()));
    }

    /** A pie with no labels has no scale, so there the amount is told as a share of the whole. */
    static Plan transfer(Value from, Value to, double amount) {
        Subject subject = from.subject();
        if (!subject.isStacked()
                || !to.subject().isStacked()
                || subject.panel() != to.subject().panel()
                || from.series().mark() != to.series().mark()
                || from.series().id().equals(to.series().id())) {
            throw new InputException("an amount can only move between two series of one stack or pie");
        }
        boolean pie = subject.is(Mark.SLICE);
        String much = pie && subject.series().labels().isEmpty()
                ? Words.percent(amount / total(subject, 0)) + " of the whole"
                : Numbers.plain(amount);
        String move = much + " from the " + subject.called(subject.noun(false)) + " and add it to the "
                + to.subject().called(subject.noun(false));
        String instruction = pie
                ? "Take " + move + subject.where() + "." + PIE_START
                : "At " + from.position() + subject.where() + ", take " + move + ", so that the stack keeps its total.";
        return new Plan(
                Subtype.TRANSFER_VALUE,
                instruction,
                both(from, plus(from.y(), -amount), to, plus(to.y(), amount)),
                from.marks().or(to.marks()));
    }

    static Plan shiftBox(Value box, double amount) {
        Subject subject = box.subject().needing("boxes", Mark.BOXES);
        Series series = subject.series();
        List<Double> samples = IntStream.range(0, series.values().size())
                .mapToObj(i -> plus(series.values().get(i), series.x().get(i) == box.index() ? amount : 0))
                .toList();
        boolean level = subject.facet().coordinates() == Coordinates.HORIZONTAL;
        String way = amount > 0 ? (level ? "right" : "up") : level ? "left" : "down";
        String instruction = "Shift " + box.phrase() + " " + way + " by " + Numbers.plain(Math.abs(amount)) + " on the "
                + subject.chart().valueAxis(subject.panel()) + ", with its whiskers and any outliers.";
        return new Plan(Subtype.SHIFT_BOX, instruction, subject.changed(old -> old.values(samples)), box.marks());
    }

    static Plan move(Value point, double x, double y) {
        Subject subject = point.subject().needing("points or bubbles to move", Mark.POINTS, Mark.BUBBLES);
        if (point.series().x().isEmpty()) {
            throw new InputException(point.series() + " has no x values; use setValue");
        }
        String instruction = "Move " + point.phrase() + " so that its center is at x = " + Numbers.plain(x) + ", y = "
                + Numbers.plain(y) + "." + following(subject);
        return new Plan(
                Subtype.MOVE_POINT,
                instruction,
                subject.changed(series -> series.value(point.index(), y).x(set(series.x(), point.index(), x))),
                point.marks());
    }

    /** A bubble that prints its size is told the new one, rounded like the others; any other is told the factor. */
    static Plan resize(Value bubble, double factor) {
        Subject subject = bubble.subject().needing("bubbles", Mark.BUBBLES);
        Series series = subject.series();
        double old = series.sizes().get(bubble.index());
        boolean printed = series.items().isEmpty() && series.labels().contains(bubble.index());
        int decimals = series.sizes().stream()
                .mapToInt(size -> decimal(size).stripTrailingZeros().scale())
                .max()
                .orElseThrow();
        double size = printed ? Numbers.rounded(times(old, factor), Math.max(0, decimals)) : times(old, factor);
        String change = printed
                ? "Change the size of " + bubble.phrase() + ", which its area shows, from " + Numbers.plain(old)
                        + " to " + Numbers.plain(size)
                : "Multiply the area of " + bubble.phrase() + " by " + Numbers.plain(factor);
        return new Plan(
                Subtype.RESIZE_BUBBLE,
                change + ", keeping its center in place.",
                subject.changed(each -> each.sizes(set(each.sizes(), bubble.index(), size))),
                bubble.marks());
    }

    static Plan remove(Subject subject) {
        Source chart = subject.chart();
        if (subject.panels().stream()
                .anyMatch(panel -> chart.facet(panel).shown().size() == 1)) {
            throw new InputException("without " + subject.series() + " a panel would have no data");
        }
        boolean stacked = subject.byPanel().anyMatch(Subject::bearsOthers);
        String rest = subject.is(Mark.SLICE)
                ? " The other slices grow to fill the circle, from 12 o'clock."
                : stacked ? " The stacks close up." : " The other marks stay where they are.";
        String legend = !chart.page.has(Plan.kinds(Kind.LEGEND_ENTRY))
                ? ""
                : " The legend's entries close up"
                        + (chart.page.has(Plan.kinds(Kind.LEGEND_FRAME)) ? ", in a box of the same size." : ".");
        String instruction = "Remove " + subject.phrase() + (subject.series().fit() ? " and their fitted line." : ".")
                + rest + legend;
        return new Plan(
                Subtype.REMOVE_SERIES,
                instruction,
                chart.scene.withoutSeries(subject.series().id()),
                subject.marks());
    }

    /** Moves a reference line to a value, or a band so that it starts there. */
    static Plan moveReference(Source chart, int panel, Rule rule, double to) {
        List<Rule> rules = chart.facet(panel).rules();
        var moved = new Rule(rule.name(), to, plus(plus(rule.to(), -rule.from()), to), rule.onX());
        boolean band = rule.to() > rule.from();
        String named = rule.name().isBlank() ? "" : " " + Words.quoted(rule.name());
        String instruction = "Move the " + (band ? "shaded band" : "reference line") + named + chart.inPanel(panel)
                + (named.isEmpty() ? "" : ", with its label,")
                + (band
                        ? " so that it runs from " + Numbers.plain(to) + " to " + Numbers.plain(moved.to())
                        : " to " + Numbers.plain(to))
                + ".";
        int index = rules.indexOf(rule);
        Kind kind = band ? Kind.REFERENCE_BAND : Kind.REFERENCE_LINE;
        String id = chart.idPrefix(kind, panel) + "/" + (index + 1);
        return new Plan(
                Subtype.MOVE_REFERENCE,
                instruction,
                chart.scene.withRules(panel, set(rules, index, moved)),
                Plan.only(id));
    }

    /** The sum of a stack at one place. */
    static double total(Subject subject, int index) {
        return subject.stack().stream()
                .map(series -> series.values().get(index))
                .reduce(0.0, DataEdits::plus);
    }

    static double plus(double one, double other) {
        return decimal(one).add(decimal(other)).doubleValue();
    }

    static double times(double one, double other) {
        return decimal(one).multiply(decimal(other)).doubleValue();
    }

    private static BigDecimal decimal(double number) {
        if (!Double.isFinite(number)) {
            throw new InputException("an edit cannot use " + number);
        }
        return BigDecimal.valueOf(number);
    }

    /** In a stack of areas, a value could be taken for the height that its edge reaches. */
    private static String valueOf(Subject subject) {
        return subject.is(Mark.POINTS, Mark.BUBBLES)
                ? "y value"
                : subject.is(Mark.AREA) && subject.isStacked() ? "value (thickness)" : "value";
    }

    private static String everyValue(Subject subject) {
        return (subject.is(Mark.SLICE) ? "the " : "every ") + valueOf(subject) + " of " + subject.phrase();
    }

    /** What else moves, where a reader could be in doubt. */
    private static String following(Subject subject) {
        if (subject.is(Mark.SLICE)) {
            return PIE_START;
        }
        return subject.bearsOthers()
                ? " The series stacked on it keep their values and move with it."
                : subject.series().fit() ? " The fitted line follows." : "";
    }

    private static Scene mapped(Subject subject, DoubleUnaryOperator change) {
        return subject.changed(series -> series.values(
                series.values().stream().map(change::applyAsDouble).toList()));
    }

    private static Scene both(Value one, double first, Value other, double second) {
        return one.subject()
                .changed(series -> series.value(one.index(), first))
                .withSeries(
                        other.subject().panel(), other.series().id(), series -> series.value(other.index(), second));
    }

    private static <T> List<T> set(List<T> items, int index, T item) {
        var copy = new ArrayList<>(items);
        copy.set(index, item);
        return copy;
    }
}
