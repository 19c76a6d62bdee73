package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.InputException;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Typeface;
import chartlayers.scenes.dsl.Axis;
import chartlayers.scenes.dsl.Facet;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Restyle;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Edits of one text's words or lettering. */
final class TextEdits {
    private TextEdits() {}

    /** The text element with an id or, failing that, with some words. */
    static Element find(Source chart, String name) {
        List<Element> texts = chart.page.drawing.elements().stream()
                .filter(element -> element.text() != null)
                .toList();
        List<Element> byId = texts.stream().filter(Plan.only(name)).toList();
        List<Element> found = byId.isEmpty()
                ? texts.stream().filter(element -> element.words().equals(name)).toList()
                : byId;
        if (found.size() == 1) {
            return found.get(0);
        }
        List<String> ids = (found.isEmpty() ? texts : found)
                .stream()
                        .sorted(Comparator.comparing(element -> element.layer() != Layer.TEXT))
                        .map(Element::id)
                        .toList();
        throw new InputException((found.isEmpty() ? "no text " : "several texts read ") + Words.quoted(name) + " in "
                + chart.scene + "; give one of the ids " + NearMiss.among(name, ids));
    }

    static Plan reword(Source chart, Element element, String words) {
        if (words.isBlank()) {
            return LayoutEdits.removeText(chart, element);
        }
        return restyled(
                Subtype.REWORD,
                "Replace " + element.phrase() + " with " + Words.quoted(words) + ", in the same style"
                        + anchor(element),
                chart,
                element,
                text -> text.words(words));
    }

    static Plan renameSeries(Subject subject, String name) {
        String what = subject.is(Mark.CELLS) ? "row" : subject.is(Mark.SLICE) ? "slice" : "series";
        String instruction =
                "Rename the " + what + " " + Words.quoted(subject.series().name()) + " to " + Words.quoted(name) + ".";
        return new Plan(
                Subtype.RENAME_SERIES,
                instruction,
                subject.chart().scene.withSeriesNames(Map.of(subject.series().id(), name)),
                subject::isName);
    }

    static Plan renameCategory(Source chart, String category, String name) {
        List<Axis> axes = chart.scene.facets().stream().map(Facet::x).toList();
        Axis axis = axes.stream()
                .filter(x -> x.names().contains(category))
                .findFirst()
                .orElseThrow(() -> new InputException("no category " + Words.quoted(category) + " in " + chart.scene
                        + NearMiss.hint(
                                category,
                                axes.stream().flatMap(x -> x.names().stream()).toList())));
        String id = axis.categories().get(axis.names().indexOf(category));
        String instruction = "Rename the " + (chart.page.has(Plan.kinds(Kind.CELL)) ? "column " : "category ")
                + Words.quoted(category) + " to " + Words.quoted(name) + ".";
        return new Plan(
                Subtype.RENAME_CATEGORY,
                instruction,
                chart.scene.withCategoryNames(Map.of(id, name)),
                Plan.kinds(Kind.CATEGORY_LABEL, Kind.COLUMN_LABEL)
                        .and(label -> label.words().equals(category)));
    }

    static Plan size(Source chart, Element element, double size) {
        String instruction = "Change the font size of " + element.phrase() + " from "
                + Words.pixels(lettering(element).size()) + " to " + Words.pixels(size) + anchor(element);
        return restyled(Subtype.TEXT_SIZE, instruction, chart, element, text -> text.size(size));
    }

    static Plan color(Source chart, Element element, Colour colour) {
        return restyled(
                Subtype.TEXT_COLOR,
                "Change the color of " + element.phrase() + " to " + Words.colour(colour) + ".",
                chart,
                element,
                text -> text.colour(colour));
    }

    static Plan bold(Source chart, Element element, boolean bold) {
        String instruction =
                "Make " + element.phrase() + (bold ? " bold" : " regular in weight instead of bold") + anchor(element);
        return restyled(Subtype.TEXT_WEIGHT, instruction, chart, element, text -> text.bold(bold));
    }

    static Plan italic(Source chart, Element element, boolean italic) {
        String instruction =
                "Make " + element.phrase() + (italic ? " italic" : " upright instead of italic") + anchor(element);
        return restyled(Subtype.TEXT_FONT, instruction, chart, element, text -> text.italic(italic));
    }

    static Plan font(Source chart, Element element, Typeface typeface) {
        String instruction = "Change the font of " + element.phrase() + " to " + typeface.family() + anchor(element);
        return restyled(Subtype.TEXT_FONT, instruction, chart, element, text -> text.typeface(typeface));
    }

    static Lettering lettering(Element element) {
        return requireNonNull(element.text()).lettering();
    }

    /** The end of a sentence, which says what stays put as the words grow or shrink. */
    private static String anchor(Element element) {
        Text text = requireNonNull(element.text());
        return switch (text.across()) {
            case START -> ", keeping its start in place.";
            case MIDDLE -> ", keeping it centered.";
            case END -> ", keeping its end in place.";
        };
    }

    static Plan restyled(
            Subtype subtype, String instruction, Source chart, Element element, UnaryOperator<Restyle> change) {
        return new Plan(subtype, instruction, chart.scene.withText(element.id(), change), Plan.only(element.id()));
    }
}
