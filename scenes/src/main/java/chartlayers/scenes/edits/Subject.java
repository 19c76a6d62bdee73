package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Facet;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Placement;
import chartlayers.scenes.dsl.Scale;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A series as an edit's target, and the words that pick it out for someone who has only the image.
 *
 * @param panels those that the edit reaches
 * @param series as the first of them has it
 */
record Subject(Source chart, List<Integer> panels, Series series) {
    /** A series, by id or name, in every panel that has it. */
    static Subject everywhere(Source chart, String name) {
        Series series = chart.scene.series(name);
        return new Subject(
                chart,
                chart.panels()
                        .filter(panel -> in(chart, panel, series.id()).isPresent())
                        .toList(),
                series);
    }

    /** A series in one panel: {@code Cargo}, or {@code b/Cargo} where several have it. */
    static Subject once(Source chart, String name) {
        for (Subject subject : chart.seriesByPanel()) {
            if (name.equals(Facet.letter(subject.panel()) + "/" + subject.series.id())) {
                return subject;
            }
        }
        Subject subject = everywhere(chart, name);
        if (subject.panels.size() > 1) {
            throw new InputException("several panels have " + Words.quoted(name) + "; name one, as in "
                    + Words.quoted(Facet.letter(subject.panel()) + "/" + subject.series.id()));
        }
        return subject;
    }

    int panel() {
        return panels.get(0);
    }

    Facet facet() {
        return chart.facet(panel());
    }

    Placement place() {
        return chart.layout.facets().get(panel());
    }

    /** The scale that its values are read on. */
    Scale scale() {
        return is(Mark.CELLS) ? chart.layout.keyScale() : place().y();
    }

    /** Whether it is drawn with one of some marks, the same in all its panels. */
    boolean is(Mark... marks) {
        return isUniform() && List.of(marks).contains(series.mark());
    }

    /** Refuses an edit that needs other marks. */
    Subject needing(String what, Mark... marks) {
        if (!is(marks)) {
            throw new InputException(series + " has no " + what);
        }
        return this;
    }

    boolean isStacked() {
        return is(Mark.SLICE) || (facet().stacked() && is(Mark.BARS, Mark.AREA));
    }

    /** The series of its stack, from the bottom. */
    List<Series> stack() {
        return facet().shown().stream()
                .filter(each -> each.mark() == series.mark())
                .toList();
    }

    /** Whether other series rest on it. */
    boolean bearsOthers() {
        return isStacked() && !stack().get(stack().size() - 1).id().equals(series.id());
    }

    Scene changed(UnaryOperator<Series> change) {
        return panels.size() == 1
                ? chart.scene.withSeries(panel(), series.id(), change)
                : chart.scene.withSeries(series.id(), change);
    }

    /** Whether an element stands for any of its data. */
    boolean owns(Element element) {
        Datum datum = element.datum();
        return datum != null
                && datum.series().equals(series.id())
                && (datum.facet() == Datum.ALL || panels.contains(datum.facet()));
    }

    Predicate<Element> marks() {
        return element -> element.layer() == Layer.DATA && owns(element);
    }

    /** Whether the image shows its name. */
    boolean isNamed() {
        return chart.page.has(this::isName);
    }

    /** Whether an element is its legend entry, its row's label or the name beside it. */
    boolean isName(Element element) {
        return owns(element)
                && element.text() != null
                && requireNonNull(element.datum()).index() == Datum.ALL;
    }

    /** Whether the image tells which marks are its own. */
    boolean isPlain() {
        return isNamed() || isAlone();
    }

    /** Such as {@code the "Cargo" bars in panel (b)}. */
    String phrase() {
        return "the " + called(noun(true)) + where();
    }

    /** A noun with its name before it, unless the image shows none and needs none. */
    String called(String noun) {
        return isAlone() && !isNamed() ? noun : Words.quoted(series.name()) + " " + noun;
    }

    String where() {
        return panels.size() == 1
                ? chart.inPanel(panel())
                : " in panels "
                        + Words.list(panels.stream()
                                .map(panel -> "(" + Facet.letter(panel) + ")")
                                .toList());
    }

    /** What one of its marks is called, or all of them. */
    String noun(boolean all) {
        if (!isUniform()) {
            return "series";
        }
        boolean polar = facet().coordinates() == Coordinates.POLAR;
        String plural = all ? "s" : "";
        return switch (series.mark()) {
            case BARS -> (polar ? "wedge" : isStacked() ? "segment" : "bar") + plural;
            case LINE -> "line" + (panels.size() > 1 ? plural : "");
            case AREA -> (polar ? "polygon" : "area") + (panels.size() > 1 ? plural : "");
            case POINTS -> "point" + plural;
            case BUBBLES -> "bubble" + plural;
            case BINS -> "bin" + plural;
            case BOXES -> all ? "boxes" : "box";
            case CELLS -> all ? "row" : "cell";
            case SLICE -> "slice";
        };
    }

    /** A value as its data label would print it. */
    String print(double value) {
        return Numbers.print(value, series.labels().isEmpty() ? 0 : place().decimals());
    }

    /** The same series in each of its panels apart. */
    Stream<Subject> byPanel() {
        return panels.stream()
                .map(panel -> new Subject(
                        chart, List.of(panel), in(chart, panel, series.id()).orElseThrow()));
    }

    /** Whether "from 80% to 50%" or the like would be true of every panel. */
    boolean hasOneStyle() {
        return isUniform() && byPanel().allMatch(each -> each.series.style().equals(series.style()));
    }

    List<Value> values() {
        return IntStream.range(0, series.count())
                .mapToObj(index -> new Value(this, index))
                .toList();
    }

    private boolean isAlone() {
        return panels.stream()
                        .allMatch(panel -> chart.facet(panel).shown().stream()
                                        .filter(each -> each.mark() == series.mark())
                                        .count()
                                == 1)
                && isUniform();
    }

    private boolean isUniform() {
        return panels.size() == 1
                || byPanel()
                        .allMatch(each -> each.series.mark() == series.mark()
                                && each.facet().coordinates() == facet().coordinates()
                                && each.facet().stacked() == facet().stacked());
    }

    private static Optional<Series> in(Source chart, int panel, String id) {
        return chart.facet(panel).shown().stream()
                .filter(each -> each.id().equals(id))
                .findFirst();
    }
}
