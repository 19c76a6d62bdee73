package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.List;
import java.util.function.Function;

/** One panel being drawn: what its marks and guides need to know, and the ways that they add elements. */
final class Plot {
    final Sketch sketch;
    final Theme theme;
    final int index;
    final Facet facet;
    final Placement place;
    final Space space;

    private final String panel;

    Plot(Sketch sketch, int index) {
        this.sketch = sketch;
        this.theme = sketch.theme;
        this.index = index;
        this.facet = sketch.scene.facets().get(index);
        this.place = sketch.layout.facets().get(index);
        this.panel = sketch.scene.facets().size() == 1 ? "" : Facet.letter(index);
        this.space = switch (facet.coordinates()) {
            case CARTESIAN, HORIZONTAL -> new Cartesian(facet, place, theme);
            case POLAR -> new Polar(facet, place, theme);
            case PROJECTED -> new Projected(facet, place, theme);
        };
    }

    void draw() {
        space.guides(this);
        Rules.draw(this);
        heading();
        facet.paintOrder().forEach(series -> series.mark().draw(this, series));
    }

    /** Draws only what can put words outside the plot area. */
    void drawLettered() {
        space.guides(this);
        heading();
        facet.shown().stream()
                .filter(series -> series.nameLabel() || (!series.labels().isEmpty() && series.mark() != Mark.CELLS))
                .filter(series ->
                        Ranges.heights(facet, series).allMatch(place.y()::holds) || series.mark() == Mark.SLICE)
                .forEach(series -> series.mark().draw(this, series));
    }

    /** An id such as {@code bar/Cargo/Q2}, or {@code bar/b/Cargo/Q2} in a figure's second panel. */
    String id(Kind kind, String rest) {
        return kind + (panel.isEmpty() ? "" : "/" + panel) + (rest.isEmpty() ? "" : "/" + rest);
    }

    /** Adds a guide beneath the marks. */
    void guide(Kind kind, String key, String phrase, Ink... inks) {
        sketch.add(element(kind, key, phrase, inks));
    }

    Element element(Kind kind, String key, String phrase, Ink... inks) {
        return Element.of(id(kind, key), kind, inPanel(phrase), inks);
    }

    /** Adds a tick's label, bound to the marks that it names. */
    void tickLabel(String axis, Tick tick, Text text) {
        Datum datum = tick.datum();
        if (datum == null) {
            sketch.write(id(tick.kind(), axis + "/" + tick.key()), tick.kind(), "tick label", text);
            return;
        }
        Relation relation = tick.kind() == Kind.ROW_LABEL
                ? Relation.ROW
                : tick.kind() == Kind.COLUMN_LABEL ? Relation.COLUMN : Relation.CATEGORY;
        sketch.write(id(tick.kind(), tick.key()), tick.kind(), relation + " label", text, datum, datum, relation);
    }

    void axisTitle(String axis, Text text) {
        sketch.write(id(Kind.AXIS_TITLE, axis), Kind.AXIS_TITLE, "axis title", text);
    }

    /** Adds the mark of one value, or with {@link Datum#ALL} that of a whole series. */
    void mark(Series series, int at, Kind kind, String noun, List<Ink> inks) {
        mark(series, at, kind, "", noun, inks);
    }

    /** Adds one of several parts of a value's mark; the suffix tells their ids apart. */
    void mark(Series series, int at, Kind kind, String suffix, String noun, List<Ink> inks) {
        boolean tiled = facet.stacks(series)
                || (kind != Kind.BAR_3D && series.mark() == Mark.BARS)
                || kind == Kind.CELL
                || series.mark() == Mark.BOXES;
        String phrase = inPanel("the \"" + series.name() + "\" " + noun + where(series, at));
        sketch.add(new Element(
                id(kind, key(series, at) + suffix), kind, phrase, inks, datum(series, at), tiled, List.of()));
    }

    /** Adds what hangs on one value: its label if it has one, and the callouts that point at it. */
    void annotate(Series series, int at, Xy target, Function<String, Text> label) {
        if (series.hasLabel(at)) {
            boolean named = !series.items().isEmpty();
            Kind kind = named ? Kind.MARK_LABEL : Kind.DATA_LABEL;
            Text text =
                    label.apply(named ? series.items().get(at) : Numbers.shown(printed(series, at), place.decimals()));
            sketch.write(
                    id(kind, key(series, at)),
                    kind,
                    named ? "label" : "data label",
                    text,
                    datum(series, at),
                    owner(series, at),
                    named ? Relation.MARK_LABEL : Relation.DATA_LABEL);
        }
        Callouts.draw(this, series, at, target);
    }

    /** Adds a series' name beside it, if it asks for that. */
    void name(Series series, Text text) {
        if (series.nameLabel()) {
            Datum whole = datum(series, Datum.ALL);
            sketch.write(
                    id(Kind.MARK_LABEL, series.id()),
                    Kind.MARK_LABEL,
                    "label",
                    text,
                    whole,
                    whole,
                    Relation.MARK_LABEL);
        }
    }

    Colour colour(Series series, int at) {
        return series.colours().getOrDefault(at, sketch.colour(series));
    }

    Datum datum(Series series, int at) {
        return new Datum(index, series.id(), at);
    }

    /** The datum of the element that draws a value: a line or an area is one element for all of its values. */
    Datum owner(Series series, int at) {
        return datum(series, series.mark() == Mark.LINE || series.mark() == Mark.AREA ? Datum.ALL : at);
    }

    /** A series' place among those with its mark, which stand side by side; stacked ones share a place. */
    Space.Slot slot(Series series) {
        var ids = facet.series().stream()
                .filter(each -> each.mark() == series.mark())
                .map(Series::id)
                .toList();
        return facet.stacks(series) ? new Space.Slot(0, 1) : new Space.Slot(ids.indexOf(series.id()), ids.size());
    }

    private static double printed(Series series, int at) {
        return series.mark() == Mark.BOXES
                ? Boxes.median(series, at)
                : (series.mark() == Mark.BUBBLES ? series.sizes() : series.values()).get(at);
    }

    private String key(Series series, int at) {
        if (at == Datum.ALL || series.mark() == Mark.SLICE) {
            return series.id();
        }
        return series.id() + "/"
                + (facet.x().categorical() ? facet.x().categories().get(at) : Integer.toString(at + 1));
    }

    private String where(Series series, int at) {
        if (at == Datum.ALL || series.mark() == Mark.SLICE) {
            return "";
        } else if (facet.x().categorical()) {
            return " at \"" + facet.x().names().get(at) + "\"";
        } else if (series.mark() == Mark.BINS) {
            return " from " + Numbers.shown(series.x().get(at), 0) + " to "
                    + Numbers.shown(series.x().get(at + 1), 0);
        } else if (!series.items().isEmpty() && series.hasLabel(at)) {
            return " labelled \"" + series.items().get(at) + "\"";
        }
        return " at (" + Numbers.shown(facet.position(series, at), 0) + ", "
                + Numbers.shown(series.values().get(at), 0) + ")";
    }

    private String inPanel(String phrase) {
        return panel.isEmpty() ? phrase : phrase + " in panel (" + panel + ")";
    }

    private void heading() {
        if (!panel.isEmpty()) {
            Lettering lettering = theme.text(1);
            Lettering bold = lettering.styled(true, false);
            Xy start = new Xy(
                    place.area().left(),
                    place.area().top()
                            - (facet.coordinates() == Coordinates.POLAR && !facet.has(Mark.SLICE) ? 40 : 14));
            double indent = bold.width("(m) ");
            String words = lettering.wrapped(facet.title(), place.area().width() - indent);
            double firstLine = lettering.height(words) - lettering.height("");
            sketch.write(
                    id(Kind.PANEL_LABEL, ""),
                    Kind.PANEL_LABEL,
                    "panel label",
                    bold.at("(" + panel + ")", start.plus(0, -firstLine), Align.START, Align.END));
            sketch.write(
                    id(Kind.PANEL_TITLE, ""),
                    Kind.PANEL_TITLE,
                    "panel title",
                    lettering.at(words, start.plus(indent, 0), Align.START, Align.END));
        }
    }
}
