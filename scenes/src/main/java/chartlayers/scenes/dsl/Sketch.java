package chartlayers.scenes.dsl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Binding;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A drawing in the making. It collects elements by depth, and records each mark's bindings as its partners are drawn. */
final class Sketch {
    private record Tie(Relation relation, String partner) {}

    /** Stands for every mark of the scene. */
    static final Datum EVERYTHING = new Datum(Datum.ALL, "", Datum.ALL);

    final Scene scene;
    final Theme theme;
    final Layout layout;

    private final Map<String, Colour> palette;
    private final List<Element> under = new ArrayList<>();
    private final List<Element> marks = new ArrayList<>();
    private final List<Element> over = new ArrayList<>();
    private final List<Element> texts = new ArrayList<>();
    private final List<Element> dependents = new ArrayList<>();
    private final Map<Datum, List<Tie>> ties = new HashMap<>();
    private final List<Spots.Request> requests = new ArrayList<>();

    Sketch(Scene scene, Layout layout) {
        this.scene = scene;
        this.theme = scene.theme();
        this.layout = layout;
        this.palette = scene.palette();
    }

    /** Draws everything. */
    Sketch whole() {
        new Headings(scene).draw(this);
        for (int facet = 0; facet < scene.facets().size(); facet++) {
            new Plot(this, facet).draw();
        }
        Notes.draw(this);
        new Keys(scene, layout.keyScale()).draw(this);
        new Legends(scene).draw(this);
        return this;
    }

    /** The box around a panel's plot area and the text that sticks out of it. */
    Box extent(int facet) {
        new Plot(this, facet).drawLettered();
        return Stream.of(under, over, texts, dependents)
                .flatMap(List::stream)
                .map(Element::bounds)
                .reduce(layout.facets().get(facet).area(), Box::union);
    }

    Drawing drawing() {
        var elements = new ArrayList<>(under);
        marks.forEach(mark -> elements.add(bound(mark)));
        Stream.of(over, texts, dependents).forEach(elements::addAll);
        return new Drawing(scene.width(), scene.height(), theme.background(), elements, List.of());
    }

    /** Adds an element at its layer's depth: guides beneath the marks, and text above them. */
    void add(Element element) {
        List<Element> depth = switch (element.layer()) {
            case REFERENCE -> under;
            case DATA -> marks;
            case TEXT -> texts;
            case DEPENDENT -> dependents;
        };
        depth.add(element);
    }

    /** Adds a guide that must show above the marks. */
    void addOver(Element element) {
        over.add(element);
    }

    /** Adds words, unless there are none. Their phrase is the noun and then the words in quotes. */
    void write(String id, Kind kind, String noun, Text text) {
        lettered(id, kind, noun, text, box -> List.of()).ifPresent(this::add);
    }

    /** Adds words that are a partner of the marks that stand for some data. */
    void write(String id, Kind kind, String noun, Text text, Datum datum, Datum marksOf, Relation relation) {
        lettered(id, kind, noun, text, box -> List.of()).ifPresent(element -> {
            add(element.standingFor(datum));
            tie(marksOf, relation, id);
        });
    }

    /** Words as an edit may have restyled them, on whatever backing goes with their box. */
    Optional<Element> lettered(String id, Kind kind, String noun, Text text, Function<Text, List<Ink>> backing) {
        Restyle restyle = scene.restyles().get(id);
        Text shown = restyle == null ? text : restyle.apply(text);
        if (shown.words().isBlank()) {
            return Optional.empty();
        }
        var inks = new ArrayList<>(backing.apply(shown));
        inks.add(shown.ink());
        String phrase = "the " + noun + " \"" + shown.words().replace('\n', ' ') + "\"";
        return Optional.of(new Element(id, kind, phrase, inks, null, false, List.of()));
    }

    /** Binds a partner to one mark, a series, a category or everything. */
    void tie(Datum marksOf, Relation relation, String partner) {
        ties.computeIfAbsent(marksOf, key -> new ArrayList<>(1)).add(new Tie(relation, partner));
    }

    /** The top left corner of floating text, or nothing while the layout has yet to find it room. */
    Optional<Xy> spot(String id, Xy origin, double clearance, Supplier<List<Box>> choices) {
        Xy offset = layout.spots().get(id);
        if (offset == null) {
            requests.add(new Spots.Request(id, origin, clearance, choices.get()));
            return Optional.empty();
        }
        return Optional.of(origin.plus(offset.x(), offset.y()));
    }

    List<Spots.Request> requests() {
        return requests;
    }

    Colour colour(Series series) {
        return requireNonNullElse(series.style().colour(), requireNonNull(palette.get(series.id())));
    }

    /** The colour of the edge around a series' shapes. */
    Colour edge(Series series, Colour fill) {
        Colour own = series.style().edge();
        if (own != null || series.mark() == Mark.SLICE) {
            return requireNonNullElse(own, theme.background());
        }
        return theme.background().dark() ? fill.lighter(0.5) : fill.darker(0.38);
    }

    /** A shape in a series' style: its fill, and its edge if that has any width. */
    List<Ink> filled(Series series, Colour fill, Outline shape) {
        Style style = series.style();
        var body = new Ink(shape, fill, style.alpha());
        return style.width() == 0
                ? List.of(body)
                : List.of(body, new Ink(shape.stroked(style.width()), edge(series, fill)));
    }

    private Element bound(Element mark) {
        Datum datum = requireNonNull(mark.datum());
        var bindings = new ArrayList<Binding>(4);
        bind(mark, new Datum(Datum.ALL, datum.series(), Datum.ALL), bindings);
        bind(mark, datum.whole(), bindings);
        if (datum.index() != Datum.ALL) {
            bind(mark, datum, bindings);
            bind(mark, new Datum(datum.facet(), "", datum.index()), bindings);
        }
        if (mark.kind() == Kind.CELL || mark.kind() == Kind.BUBBLE) {
            bind(mark, EVERYTHING, bindings);
        }
        return new Element(mark.id(), mark.kind(), mark.phrase(), mark.inks(), datum, mark.tiled(), bindings);
    }

    private void bind(Element mark, Datum key, List<Binding> bindings) {
        for (Tie tie : ties.getOrDefault(key, List.of())) {
            bindings.add(new Binding(mark.id(), tie.relation, tie.partner));
        }
    }
}
