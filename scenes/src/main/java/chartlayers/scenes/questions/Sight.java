package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.raster.Support;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a reader can see of a chart's elements. It remembers what it works out, so it serves one thread. */
final class Sight {
    /** Ink at least this opaque hides what lies beneath. */
    private static final double OPAQUE = 0.9;

    /** An element is visible when this many of its pixels, and this share of them, have nothing above. */
    private static final int LEAST_PIXELS = 12;

    private static final double LEAST_SHARE = 0.4;

    /** The ΔE at which an element stands out from its ground, and at which two series are told apart. */
    private static final double LEAST_CONTRAST = 5;

    private static final double DISTINCT = 15;

    final Scene scene;
    final Drawing drawing;

    private final class Seen {
        final int order;
        final Box bounds;

        @Nullable
        Support clear;

        @Nullable
        Support showing;

        Seen(int order) {
            this.order = order;
            this.bounds = drawing.elements().get(order).bounds();
        }
    }

    private final Map<String, Seen> byId = new HashMap<>();
    private final List<Seen> inOrder = new ArrayList<>();

    Sight(Scene scene, Drawing drawing) {
        this.scene = scene;
        this.drawing = drawing;
        for (Element element : drawing.elements()) {
            var seen = new Seen(inOrder.size());
            inOrder.add(seen);
            byId.put(element.id(), seen);
        }
    }

    Element element(String id) {
        return drawing.elements().get(requireNonNull(byId.get(id), id).order);
    }

    int order(Element element) {
        return seen(element).order;
    }

    Box bounds(Element element) {
        return seen(element).bounds;
    }

    /** The elements whose boxes meet a box, in paint order. */
    List<Element> near(Box box) {
        var near = new ArrayList<Element>();
        for (Seen seen : inOrder) {
            if (seen.bounds.meets(box)) {
                near.add(drawing.elements().get(seen.order));
            }
        }
        return near;
    }

    /** Its pixels that have nothing above them. */
    Support clear(Element element) {
        Seen seen = seen(element);
        if (seen.clear == null) {
            seen.clear = element.support().minus(above(element, other -> true));
        }
        return seen.clear;
    }

    /** Its pixels that show, if only through something translucent. */
    Support showing(Element element) {
        Seen seen = seen(element);
        if (seen.showing == null) {
            seen.showing = element.support().minus(above(element, other -> other.alpha() >= OPAQUE));
        }
        return seen.showing;
    }

    /** The pixels of some of the elements that are painted over one. */
    Support above(Element element, Predicate<Element> which) {
        int order = order(element);
        return Support.union(near(bounds(element)).stream()
                .filter(other -> order(other) > order && which.test(other))
                .map(Element::support)
                .toList());
    }

    boolean visible(Element element) {
        return (element.text() != null || contrast(element) >= LEAST_CONTRAST)
                && clear(element).size()
                        >= Math.max(
                                LEAST_PIXELS, LEAST_SHARE * element.support().size());
    }

    /** The ΔE between an element's strongest ink and its ground. */
    double contrast(Element element) {
        Colour ground = element.kind() == Kind.PANE ? drawing.background() : ground();
        return element.inks().stream()
                .mapToDouble(ink -> ink.colour().over(ground, ink.alpha()).distance(ground))
                .max()
                .orElseThrow();
    }

    /** The colour of a mark's body where it lies on the plot's ground. */
    Colour colour(Element mark) {
        return mark.colour().over(ground(), mark.alpha());
    }

    /** Whether a mark has the colour of its own legend symbol, and that of no other symbol of its shape. */
    boolean keyed(Element mark) {
        boolean own = false;
        for (Element symbol : drawing.of(Kind.LEGEND_SYMBOL)) {
            if (Objects.equals(symbol.series(), mark.series())) {
                own = symbol.colour().equals(mark.colour());
            } else if (colour(symbol).distance(colour(mark)) < DISTINCT) {
                return false;
            }
        }
        return own;
    }

    /** The name of a mark's series, if the chart lets a reader find that out. */
    Optional<String> seriesName(Element mark) {
        String name = scene.series(requireNonNull(mark.series())).name();
        return mark.bindings().stream()
                .filter(binding -> binding.relation() != Relation.LEGEND || keyed(mark))
                .map(binding -> element(binding.partner()))
                .filter(partner -> partner.series() != null && partner.words().equals(name))
                .map(Element::words)
                .findFirst();
    }

    /** Whether a box lies in a plot area. */
    boolean inPlot(Box box) {
        return scene.resolved().facets().stream().anyMatch(place -> place.area().contains(box));
    }

    private Colour ground() {
        return scene.theme().ground();
    }

    private Seen seen(Element element) {
        return requireNonNull(byId.get(element.id()), element.id());
    }
}
