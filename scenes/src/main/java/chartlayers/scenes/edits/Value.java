package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.InputException;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.dsl.Axis;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Scale;
import chartlayers.scenes.dsl.Series;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** One value of a series as an edit's target: a bar, a point, a bubble, a cell, a box, or a place on a line. */
record Value(Subject subject, int index) {
    /** How far a point must stand out from the next, as a share of the axis, to be called the highest or the like. */
    private static final double CLEAR_LEAD = 0.035;

    /** And a bubble, as a share of its size, to be called the largest. */
    private static final double CLEAR_SIZE = 0.25;

    /** The value at a category, with an item's name, at an x of a line or area, or else at a place counted from 1. */
    static Value at(Subject subject, String where) {
        Series series = subject.series();
        Axis x = subject.facet().x();
        List<String> names = x.categorical()
                ? x.names()
                : !series.items().isEmpty()
                        ? series.items()
                        : subject.values().stream()
                                .map(value ->
                                        Numbers.plain(subject.is(Mark.LINE, Mark.AREA) ? value.x() : value.index + 1))
                                .toList();
        if (!names.contains(where)) {
            throw new InputException(
                    series + " has no value at " + Words.quoted(where) + "; it has " + NearMiss.among(where, names));
        }
        return new Value(subject, names.indexOf(where));
    }

    Series series() {
        return subject.series();
    }

    double y() {
        return series().values().get(index);
    }

    double x() {
        return series().x().isEmpty() ? index + 1 : series().x().get(index);
    }

    /** The elements that draw it. A line or an area draws all its values. */
    Predicate<Element> marks() {
        boolean whole = subject.is(Mark.LINE, Mark.AREA);
        return subject.marks()
                .and(element -> whole || requireNonNull(element.datum()).index() == index);
    }

    /** Whether someone with only the image can find it by its {@link #phrase}. */
    boolean isPlain() {
        if (plainPhrase().isEmpty() || !subject.isPlain()) {
            return false;
        }
        List<Page.Piece> marks = subject.chart().page.where(marks());
        return !marks.isEmpty() && marks.stream().noneMatch(subject.chart().hiding::hides);
    }

    /** Such as {@code the "Cargo" bar at "Q2"}, or {@code the largest "Asia" bubble}. */
    String phrase() {
        return plainPhrase()
                        .orElseGet(() -> named(" at "
                                + (subject.is(Mark.POINTS, Mark.BUBBLES)
                                                && !subject.facet().x().categorical()
                                        ? "(" + Numbers.plain(x()) + ", " + Numbers.plain(y()) + ")"
                                        : position())))
                + subject.where();
    }

    /** Its category in quotes, or its x. */
    String position() {
        Axis x = subject.facet().x();
        return x.categorical() ? Words.quoted(x.names().get(index)) : Numbers.plain(x());
    }

    private Optional<String> plainPhrase() {
        if (subject.is(Mark.SLICE)) {
            return Optional.of(named(""));
        } else if (subject.facet().x().categorical()) {
            var label = new Datum(subject.panel(), "", index);
            String phrase = subject.is(Mark.CELLS)
                    ? "the cell in row " + Words.quoted(series().name()) + ", column " + position()
                    : named(" at " + position());
            return Optional.of(phrase)
                    .filter(unused -> subject.chart().page.has(element -> label.equals(element.datum())));
        } else if (subject.is(Mark.BINS)) {
            double end = series().x().get(index + 1);
            return Optional.of(named(" between " + position() + " and " + Numbers.plain(end)))
                    .filter(unused -> isTick(x()) || isTick(end));
        } else if (subject.is(Mark.LINE, Mark.AREA)) {
            return Optional.of(named(" at " + position())).filter(unused -> isTick(x()));
        } else if (!series().items().isEmpty() && series().labels().contains(index)) {
            return Optional.of("the " + subject.noun(false) + " labeled "
                    + Words.quoted(series().items().get(index)));
        }
        return superlative().map(word -> "the " + word + " " + subject.called(subject.noun(false)));
    }

    private String named(String where) {
        return "the " + subject.called(subject.noun(false)) + where;
    }

    private boolean isTick(double x) {
        return subject.place().x().ticks().contains(x);
    }

    /** Bubbles go by size alone: whether one is the highest depends on whether one looks at centres or at rims. */
    private Optional<String> superlative() {
        if (subject.is(Mark.BUBBLES)) {
            return extreme(series().sizes(), CLEAR_SIZE * series().sizes().get(index), "smallest", "largest");
        } else if (subject.facet().coordinates() != Coordinates.CARTESIAN
                || series().x().isEmpty()) {
            return Optional.empty();
        }
        Scale x = subject.place().x();
        Scale y = subject.place().y();
        return extreme(series().values(), CLEAR_LEAD * (y.max() - y.min()), "lowest", "highest")
                .or(() -> extreme(series().x(), CLEAR_LEAD * (x.max() - x.min()), "leftmost", "rightmost"));
    }

    private Optional<String> extreme(List<Double> numbers, double lead, String least, String most) {
        return leads(numbers, lead, 1)
                ? Optional.of(most)
                : leads(numbers, lead, -1) ? Optional.of(least) : Optional.empty();
    }

    private boolean leads(List<Double> numbers, double lead, int sign) {
        return IntStream.range(0, numbers.size())
                .allMatch(i -> i == index || sign * (numbers.get(index) - numbers.get(i)) >= lead);
    }
}
