package chartlayers.scenes.drawing;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.raster.Memo;
import chartlayers.scenes.raster.Support;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One drawn thing.
 *
 * @param id stable under every edit, renaming included, such as {@code bar/Cargo/Q2}
 * @param kind its class
 * @param phrase names it in words, such as {@code the "Cargo" bar at "Q2"}
 * @param inks what paints it, bottom first
 * @param datum the data that a mark, or a mark's partner, stands for
 * @param tiled whether it is laid edge to edge with others of its class, like stacked bars, so that they merely abut
 * @param bindings a mark's ties to its partners
 */
public record Element(
        String id,
        Kind kind,
        String phrase,
        List<Ink> inks,
        @Nullable Datum datum,
        boolean tiled,
        List<Binding> bindings) {
    private static final Memo<List<Ink>, Support> SUPPORTS = new Memo<>(
            inks -> Support.of(
                    inks.stream().map(Ink::stencil).toList(),
                    inks.stream().mapToInt(Ink::opacity).toArray()),
            (inks, support) -> support.bytes()
                    + inks.stream().map(Ink::outline).mapToInt(Ink::bytes).sum());

    public Element {
        inks = List.copyOf(inks);
        bindings = List.copyOf(bindings);
    }

    /** An element that stands for no data. */
    public static Element of(String id, Kind kind, String phrase, Ink... inks) {
        return new Element(id, kind, phrase, List.of(inks), null, false, List.of());
    }

    public Layer layer() {
        return kind.layer();
    }

    /** The id of the series that it belongs to, if any. */
    public @Nullable String series() {
        return datum == null || datum.series().isEmpty() ? null : datum.series();
    }

    /** Its lettering and words, if it has any. */
    public @Nullable Text text() {
        return inks.get(inks.size() - 1).outline() instanceof Text text ? text : null;
    }

    /** Its words on one line, or the empty string. */
    public String words() {
        Text text = text();
        return text == null ? "" : text.words().replace('\n', ' ');
    }

    /** The colour of its words, or else of its body. */
    public Colour colour() {
        Text text = text();
        return text == null ? inks.get(0).colour() : text.lettering().colour();
    }

    /** The opacity of its body, from 0 to 1. */
    public double alpha() {
        return inks.get(0).alpha();
    }

    /** The shape of its body. */
    public Outline outline() {
        return inks.get(0).outline();
    }

    /** A box that holds all its ink. */
    public Box bounds() {
        Box bounds = outline().bounds();
        for (Ink ink : inks.subList(1, inks.size())) {
            bounds = bounds.union(ink.outline().bounds());
        }
        return bounds;
    }

    /** Its pixels when drawn alone. Remembered, so ask as often as you like. */
    public Support support() {
        return SUPPORTS.get(inks);
    }

    /** The ids of its partners in one relation. */
    public List<String> partners(Relation relation) {
        return bindings.stream()
                .filter(binding -> binding.relation() == relation)
                .map(Binding::partner)
                .toList();
    }

    /** The same element standing for some data. */
    public Element standingFor(Datum data) {
        return new Element(id, kind, phrase, inks, data, tiled, bindings);
    }

    @Override
    public String toString() {
        return id;
    }
}
