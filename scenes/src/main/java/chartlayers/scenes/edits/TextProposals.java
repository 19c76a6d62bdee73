package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Typeface;
import chartlayers.scenes.dsl.Axis;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Proposes changes to one text at a time, so that OCR can read the result. */
final class TextProposals extends Proposals {
    private static final Predicate<Element> FREE = Plan.kinds(
            Kind.TITLE,
            Kind.FIGURE_TITLE,
            Kind.SUBTITLE,
            Kind.PANEL_TITLE,
            Kind.AXIS_TITLE,
            Kind.COLORBAR_TITLE,
            Kind.LEGEND_TITLE,
            Kind.NOTE,
            Kind.CAPTION,
            Kind.SOURCE_NOTE);

    TextProposals(Source chart, Dice dice) {
        super(chart, dice);
    }

    List<Supplier<Plan>> of(Subtype subtype) {
        return switch (subtype) {
            case REWORD -> vary(clear(FREE), this::rewordings, (text, words) -> TextEdits.reword(chart, text, words));
            case RENAME_SERIES ->
                vary(
                        series().filter(subject ->
                                clear(subject::isName).findAny().isPresent()),
                        subject -> names(subject.series().name()),
                        TextEdits::renameSeries);
            case RENAME_CATEGORY ->
                vary(
                        clear(Plan.kinds(Kind.CATEGORY_LABEL, Kind.COLUMN_LABEL))
                                .filter(this::isUnordered),
                        label -> names(label.words()),
                        (label, name) -> TextEdits.renameCategory(chart, label.words(), name));
            case TEXT_SIZE ->
                vary(clear(FREE), TextProposals::sizes, (text, size) -> TextEdits.size(chart, text, size));
            case TEXT_COLOR ->
                vary(
                        clear(FREE),
                        text -> colours(chart.theme.ground(), 3.5, List.of(text.colour())),
                        (text, colour) -> TextEdits.color(chart, text, colour));
            case TEXT_WEIGHT ->
                once(
                        clear(FREE),
                        text -> TextEdits.bold(
                                chart, text, !TextEdits.lettering(text).bold()));
            case TEXT_FONT ->
                dice.chance("slant", 0.25)
                        ? once(
                                clear(FREE),
                                text -> TextEdits.italic(
                                        chart, text, !TextEdits.lettering(text).italic()))
                        : vary(
                                clear(FREE),
                                TextProposals::typefaces,
                                (text, typeface) -> TextEdits.font(chart, text, typeface));
            default -> throw new IllegalArgumentException(subtype.toString());
        };
    }

    /** Texts that no mark comes near. */
    private Stream<Element> clear(Predicate<Element> test) {
        return texts(test).filter(text -> {
            Box box = text.bounds().grown(4);
            return chart.page.near(box).stream()
                    .noneMatch(piece -> piece.isMark() && piece.support().shared(box.pixels()) > 0);
        });
    }

    private boolean isUnordered(Element label) {
        Axis axis = chart.facet(requireNonNull(label.datum()).facet()).x();
        return !axis.ordered() && axis.names().contains(label.words());
    }

    private Stream<String> rewordings(Element text) {
        String old = text.words();
        String inSentence =
                old.matches("\\p{Lu}\\p{Ll}.*") ? Character.toLowerCase(old.charAt(0)) + old.substring(1) : old;
        return Stock.ALL.rewordings().getOrDefault(role(text), List.of()).stream()
                .map(words -> words.replace("%s", words.contains(": ") ? old : inSentence))
                .filter(words -> differs(old, words));
    }

    private String role(Element text) {
        boolean named = text.id().endsWith("/x")
                ? chart.scene.facets().stream().anyMatch(facet -> facet.x().categorical())
                : chart.page.has(Plan.kinds(Kind.CELL));
        return text.kind() == Kind.AXIS_TITLE && named
                ? "category-axis-title"
                : text.kind() == Kind.FIGURE_TITLE ? "title" : text.kind().toString();
    }

    /** A name that a title or a note repeats is left alone: it would be unclear whether that should change too. */
    private Stream<String> names(String old) {
        return chart.mentions(old) != 1
                ? Stream.empty()
                : Stock.ALL.names().stream()
                        .filter(name -> differs(old, name) && chart.mentions(name) == 0 && isUnused(name));
    }

    private boolean isUnused(String name) {
        return chart.scene.facets().stream()
                .noneMatch(facet -> facet.x().names().contains(name)
                        || facet.series().stream()
                                .anyMatch(series -> series.name().equals(name)));
    }

    /** OCR reads the pixels that changed, and letters that stayed at the start would be missing from those. */
    private static boolean differs(String old, String words) {
        return old.charAt(0) != words.charAt(0);
    }

    private static Stream<Double> sizes(Element text) {
        double old = TextEdits.lettering(text).size();
        return Stream.of(0.7, 0.8, 1.2, 1.3, 1.45)
                .map(factor -> Math.rint(old * factor))
                .filter(size -> size >= 13);
    }

    /** One of another class, since a condensed face is too like its plain one. */
    private static Stream<Typeface> typefaces(Element text) {
        Typeface old = TextEdits.lettering(text).typeface();
        return Stream.of(Typeface.SANS, Typeface.SERIF, Typeface.MONO)
                .filter(typeface -> !old.name().startsWith(typeface.name()));
    }
}
