package chartlayers.scenes.edits;

import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.edits.Page.Piece;
import chartlayers.scenes.raster.Raster;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** A page with its pixels, from which those of a similar page are had by repainting only where they differ. */
record Picture(Page page, Raster raster) {
    /** Ink can reach this far past an element's box, by anti-aliasing and rounding. */
    private static final double BLEED = 2;

    /** Changes this close share a region. */
    private static final double NEAR = 12;

    /** With more regions than this, one around them all is quicker. */
    private static final int MOST_REGIONS = 12;

    Picture revised(Drawing drawing) {
        return revised(page.revised(drawing));
    }

    Picture revised(Page other) {
        if (!other.drawing.background().equals(page.drawing.background())) {
            return new Picture(other, other.drawing.raster());
        }
        var regions = new LinkedHashMap<Box, List<Element>>();
        for (Box region : regions(changes(other))) {
            regions.put(
                    region,
                    other.near(region.grown(BLEED)).stream()
                            .map(piece -> piece.element)
                            .toList());
        }
        return new Picture(other, other.drawing.repainted(raster, regions));
    }

    /** What is gone, new or painted otherwise, and one of every two that have changed their order. */
    private List<Piece> changes(Page other) {
        var changes = new ArrayList<>(page.differingFrom(other));
        int latest = -1;
        for (Piece piece : other.pieces) {
            Piece old = page.find(piece.id());
            if (old == null || !piece.looksLike(old) || old.order < latest) {
                changes.add(piece);
            } else {
                latest = old.order;
            }
        }
        return changes;
    }

    private static List<Box> regions(List<Piece> changes) {
        var regions = new ArrayList<Box>();
        for (Piece piece : changes) {
            Box region = piece.bounds().grown(BLEED);
            boolean crowded = regions.size() >= MOST_REGIONS;
            for (int i = regions.size() - 1; i >= 0; i--) {
                if (crowded || regions.get(i).grown(NEAR).meets(region)) {
                    region = region.union(regions.remove(i));
                }
            }
            regions.add(region);
        }
        return regions;
    }
}
