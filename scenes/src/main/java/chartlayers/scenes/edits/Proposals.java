package chartlayers.scenes.edits;

import chartlayers.scenes.Dice;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.colour.NamedColour;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.dsl.Mark;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses targets and values for one subtype on one chart, among those that a reader of the image can find. */
abstract class Proposals {
    /** How far a new colour stays from every colour in use, as ΔE. */
    private static final int DISTINCT = 28;

    final Source chart;
    final Dice dice;

    Proposals(Source chart, Dice dice) {
        this.chart = chart;
        this.dice = dice;
    }

    /** The variants of one edit, which are made only when asked for; none if the chart has no target for it. */
    static List<Supplier<Plan>> of(Subtype subtype, Source chart, Dice dice) {
        return switch (subtype.category()) {
            case DATA -> new DataProposals(chart, dice).of(subtype);
            case VISUAL -> new VisualProposals(chart, dice).of(subtype);
            case TEXT -> new TextProposals(chart, dice).of(subtype);
            case LAYOUT -> new LayoutProposals(chart, dice).of(subtype);
            case CUSTOM -> List.of();
        };
    }

    /** One of the targets that have any values, with each of its values in a random order. */
    <T, V> List<Supplier<Plan>> vary(Stream<T> targets, Function<T, Stream<V>> values, BiFunction<T, V, Plan> plan) {
        for (T target : dice.shuffled("target", targets.toList())) {
            List<V> options = values.apply(target).distinct().toList();
            if (!options.isEmpty()) {
                return dice.shuffled("values", options).stream()
                        .<Supplier<Plan>>map(value -> () -> plan.apply(target, value))
                        .toList();
            }
        }
        return List.of();
    }

    /** For an edit of the whole chart, if it suits. */
    <V> List<Supplier<Plan>> vary(boolean suits, Stream<V> values, BiFunction<Source, V, Plan> plan) {
        return vary(Stream.of(chart).filter(unused -> suits), unused -> values, plan);
    }

    /** For an edit that takes no value. */
    <T> List<Supplier<Plan>> once(Stream<T> targets, Function<T, Plan> plan) {
        return vary(targets, Stream::of, (target, unused) -> plan.apply(target));
    }

    /** The series that the image identifies, in all their panels, drawn with any of some marks or with any at all. */
    Stream<Subject> series(Mark... marks) {
        return chart.series().stream().filter(subject -> (marks.length == 0 || subject.is(marks)) && subject.isPlain());
    }

    /** Likewise, in each panel apart. */
    Stream<Subject> seriesByPanel(Mark... marks) {
        return chart.seriesByPanel().stream().filter(subject -> subject.is(marks) && subject.isPlain());
    }

    /** As {@link #vary}, with single values that the image identifies as the targets. */
    <V> List<Supplier<Plan>> varyOne(
            Stream<Subject> subjects, Function<Value, Stream<V>> values, BiFunction<Value, V, Plan> plan) {
        return vary(
                subjects.flatMap(subject -> subject.values().stream()),
                value -> value.isPlain() ? values.apply(value) : Stream.<V>empty(),
                plan);
    }

    /** The named colours that stand out from a ground by some contrast ratio, and from each of some others. */
    static Stream<Colour> colours(Colour ground, double contrast, List<Colour> taken) {
        return NamedColour.ALL.stream()
                .map(NamedColour::colour)
                .filter(colour -> colour.contrast(ground) >= contrast
                        && taken.stream().allMatch(other -> other.distance(colour) > DISTINCT));
    }

    /** Whether its grid lines, shown or not, are strong enough for a change of pattern or presence to be noticed. */
    boolean hasPlainGrid() {
        return chart.theme.gridColour().distance(chart.theme.ground()) >= DecoyMask.DISTANCE;
    }

    /** Texts of some classes that are level or upright, and whose words no other text repeats. */
    Stream<Element> texts(Predicate<Element> test) {
        List<Element> all = chart.page.drawing.elements();
        return all.stream()
                .filter(element -> test.test(element)
                        && element.text() != null
                        && element.text().angle() % 90 == 0)
                .filter(element -> all.stream()
                                .filter(other -> other.kind() == element.kind()
                                        && other.words().equals(element.words()))
                                .count()
                        == 1);
    }
}
