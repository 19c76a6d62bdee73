package chartlayers.scenes.edits;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.raster.Support;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A drawing being examined. Its elements are found by id, and each is measured once. */
final class Page {
    /** The extent of some inks, which an edit's page shares with its input's wherever they are the same. */
    private static final class Extent {
        @Nullable
        Box bounds;

        @Nullable
        Support support;
    }

    /** An element in its place in the paint order. */
    static final class Piece {
        final Element element;
        final int order;
        private final Extent extent;

        private Piece(Element element, int order, Extent extent) {
            this.element = element;
            this.order = order;
            this.extent = extent;
        }

        String id() {
            return element.id();
        }

        Kind kind() {
            return element.kind();
        }

        boolean isMark() {
            return element.layer() == Layer.DATA;
        }

        Box bounds() {
            if (extent.bounds == null) {
                extent.bounds = element.bounds();
            }
            return extent.bounds;
        }

        Support support() {
            if (extent.support == null) {
                extent.support = element.support();
            }
            return extent.support;
        }

        /** Whether it is painted just as another is. */
        boolean looksLike(@Nullable Piece other) {
            return other != null && (extent == other.extent || element.inks().equals(other.element.inks()));
        }

        /** Whether its body has the same shape and place as another's. */
        boolean liesLike(@Nullable Piece other) {
            return other != null
                    && (extent == other.extent || bounds().equals(other.bounds()))
                    && (element.text() != null || element.outline().equals(other.element.outline()));
        }
    }

    final Drawing drawing;
    final List<Piece> pieces = new ArrayList<>();
    private final Map<String, Piece> byId = new HashMap<>();
    private @Nullable Bands bands;

    Page(Drawing drawing) {
        this(drawing, Map.of());
    }

    private Page(Drawing drawing, Map<String, Piece> known) {
        this.drawing = drawing;
        for (Element element : drawing.elements()) {
            Piece old = known.get(element.id());
            boolean same = old != null && old.element.inks().equals(element.inks());
            var piece = new Piece(element, pieces.size(), old != null && same ? old.extent : new Extent());
            pieces.add(piece);
            byId.put(element.id(), piece);
        }
    }

    /** The page of a drawing that is much like this one. */
    Page revised(Drawing other) {
        return new Page(other, byId);
    }

    @Nullable
    Piece find(String id) {
        return byId.get(id);
    }

    List<Piece> where(Predicate<Element> test) {
        return pieces.stream().filter(piece -> test.test(piece.element)).toList();
    }

    boolean has(Predicate<Element> test) {
        return drawing.elements().stream().anyMatch(test);
    }

    /** Those whose boxes meet a box, in paint order. */
    List<Piece> near(Box box) {
        if (bands == null) {
            bands = new Bands(drawing, pieces.stream().map(Piece::bounds).toList());
        }
        BitSet candidates = bands.near(box);
        var near = new ArrayList<Piece>();
        for (int i = candidates.nextSetBit(0); i >= 0; i = candidates.nextSetBit(i + 1)) {
            if (pieces.get(i).bounds().meets(box)) {
                near.add(pieces.get(i));
            }
        }
        return near;
    }

    /** Those that another page lacks, or paints otherwise. */
    List<Piece> differingFrom(Page other) {
        return pieces.stream()
                .filter(piece -> !piece.looksLike(other.find(piece.id())))
                .toList();
    }

    /** The pixels of any of the pieces. */
    static Support support(Stream<Piece> pieces) {
        return Support.union(pieces.map(Piece::support).toList());
    }
}
