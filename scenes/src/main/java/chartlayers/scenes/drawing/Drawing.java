package chartlayers.scenes.drawing;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Surface;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A laid-out chart: its elements in paint order, the rearmost first.
 *
 * @param overlay ink above everything that belongs to no layer, such as the ring that points an element out
 */
public record Drawing(int width, int height, Colour background, List<Element> elements, List<Ink> overlay) {
    public Drawing {
        elements = List.copyOf(elements);
        overlay = List.copyOf(overlay);
    }

    /** The element with an id, if there is one. */
    public Optional<Element> find(String id) {
        return elements.stream().filter(element -> element.id().equals(id)).findFirst();
    }

    /** The element with an id. */
    public Element element(String id) {
        return elements.get(order(id));
    }

    /** An element's place in the paint order, from 0. */
    public int order(String id) {
        for (int i = 0; i < elements.size(); i++) {
            if (elements.get(i).id().equals(id)) {
                return i;
            }
        }
        throw new InputException("no element \"" + id + "\" in the drawing"
                + NearMiss.hint(id, elements.stream().map(Element::id).toList()));
    }

    /** The elements of one class. */
    public List<Element> of(Kind kind) {
        return elements.stream().filter(element -> element.kind() == kind).toList();
    }

    /** The elements of one layer. */
    public List<Element> of(Layer layer) {
        return elements.stream().filter(element -> element.layer() == layer).toList();
    }

    /** Every tie between a mark and a partner. */
    public List<Binding> bindings() {
        return elements.stream().flatMap(element -> element.bindings().stream()).toList();
    }

    /** The pairs of marks that overlap by the benchmark's thresholds. */
    public List<Overlap> overlaps() {
        return overlaps(Overlap.Threshold.DEFAULT);
    }

    /** The pairs of marks that overlap by at least a threshold. */
    public List<Overlap> overlaps(Overlap.Threshold least) {
        return Overlap.among(elements, least);
    }

    /** The text that is clipped, or collides with other text or a legend. A sound chart has none. */
    public List<Fault> faults() {
        return Fault.in(this);
    }

    /** The same page with other elements. */
    public Drawing with(List<Element> others) {
        return new Drawing(width, height, background, others, overlay);
    }

    /** Only the elements that pass a test. The overlay stays. */
    public Drawing filter(Predicate<Element> test) {
        return with(elements.stream().filter(test).toList());
    }

    /** Only some layers. The overlay stays. */
    public Drawing only(Layer... layers) {
        List<Layer> kept = List.of(layers);
        return filter(element -> kept.contains(element.layer()));
    }

    /** All but some layers. The overlay stays. */
    public Drawing without(Layer... layers) {
        List<Layer> dropped = List.of(layers);
        return filter(element -> !dropped.contains(element.layer()));
    }

    /** With two elements in each other's place in the paint order. */
    public Drawing swapped(String id, String otherId) {
        var order = new ArrayList<>(elements);
        Collections.swap(order, order(id), order(otherId));
        return with(order);
    }

    /** With more ink above everything, in no layer. */
    public Drawing overlaid(Ink... inks) {
        var all = new ArrayList<>(overlay);
        all.addAll(List.of(inks));
        return new Drawing(width, height, background, elements, all);
    }

    /** The runs of consecutive elements of one layer. None is empty, and the overlay is in none. */
    public List<Sheet> sheets() {
        return Sheet.of(this);
    }

    /** The picture, on its background. */
    public Raster raster() {
        return paintedOn(background.argb());
    }

    /**
     * The picture, made from one that differs from it only inside some regions.
     *
     * @param regions each with the elements that reach into it, in paint order
     */
    public Raster repainted(Raster like, Map<Box, List<Element>> regions) {
        var surface = new Surface(like);
        regions.forEach((region, inside) -> {
            surface.reopen(region.shape().getBounds(), background.argb());
            paint(inside, surface);
        });
        return surface.raster();
    }

    /** The picture with no background. */
    public Raster transparent() {
        return paintedOn(0);
    }

    /** One element alone, with no background. */
    public Raster raster(String id) {
        return new Drawing(width, height, background, List.of(element(id)), List.of()).transparent();
    }

    /** Writes the picture as a PNG file and returns its path. */
    public Path save(String file) {
        return raster().save(file);
    }

    @Override
    public String toString() {
        return width + "x" + height + " drawing of " + elements.size() + " elements";
    }

    private Raster paintedOn(int argb) {
        var surface = new Surface(width, height, argb);
        paint(elements, surface);
        return surface.raster();
    }

    private void paint(List<Element> some, Surface surface) {
        for (Element element : some) {
            Interrupts.check();
            lay(element.inks(), surface);
        }
        lay(overlay, surface);
    }

    private static void lay(List<Ink> inks, Surface surface) {
        for (Ink ink : inks) {
            surface.paint(ink.stencil(), ink.colour().rgb(), ink.opacity());
        }
    }
}
