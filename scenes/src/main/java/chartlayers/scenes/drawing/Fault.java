package chartlayers.scenes.drawing;

import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text that cannot be read as it should be.
 *
 * @param element the id of the text, or of the legend, colorbar or size legend
 * @param other the id of what it collides with, which is painted earlier; null when it is clipped
 */
public record Fault(String element, @Nullable String other) {
    /** The clear space that words need on every side, in pixels. */
    private static final double MARGIN = 1;

    /** Whether it runs off the picture or out of its legend's frame, as opposed to colliding. */
    public boolean clipped() {
        return other == null;
    }

    @Override
    public String toString() {
        return element + (other == null ? " is clipped" : " collides with " + other);
    }

    static List<Fault> in(Drawing drawing) {
        List<Element> solid = drawing.elements().stream()
                .filter(element -> element.text() != null || element.layer() == Layer.DEPENDENT)
                .filter(element -> element.kind() != Kind.COLORBAR_TICK)
                .toList();
        List<Box> boxes = solid.stream().map(Fault::extent).toList();
        var page = new Box(0, 0, drawing.width(), drawing.height());
        Box frame = drawing.of(Kind.LEGEND_FRAME).stream()
                .map(Fault::extent)
                .findFirst()
                .orElse(page);
        var faults = new ArrayList<Fault>();
        for (int i = 0; i < solid.size(); i++) {
            if (!page.contains(boxes.get(i)) || (solid.get(i).kind().inLegend() && !frame.contains(boxes.get(i)))) {
                faults.add(new Fault(solid.get(i).id(), null));
            }
        }
        for (var pair : Neighbours.of(boxes)) {
            Element earlier = solid.get(pair.earlier());
            Element later = solid.get(pair.later());
            boolean framed = earlier.kind() == Kind.LEGEND_FRAME && later.kind().inLegend();
            if (!framed && collide(earlier, later)) {
                faults.add(new Fault(later.id(), earlier.id()));
            }
        }
        return List.copyOf(faults);
    }

    private static Box extent(Element element) {
        Text text = element.text();
        return (text == null ? element.bounds() : text.bounds()).grown(MARGIN);
    }

    /** Upright boxes that meet do collide; slanted words may still pass each other. */
    private static boolean collide(Element one, Element other) {
        if (!slanted(one) && !slanted(other)) {
            return true;
        }
        Area common = footprint(one);
        common.intersect(footprint(other));
        return !common.isEmpty();
    }

    private static boolean slanted(Element element) {
        Text text = element.text();
        return text != null && text.angle() % 90 != 0;
    }

    private static Area footprint(Element element) {
        Text text = element.text();
        List<Xy> corners = text == null ? extent(element).corners() : text.corners(MARGIN);
        var lines = new ArrayList<Outline>();
        for (int i = 0; i < corners.size(); i += 4) {
            lines.add(Outline.polygon(corners.subList(i, i + 4)));
        }
        return new Area(new Outline.Group(lines).shape());
    }
}
