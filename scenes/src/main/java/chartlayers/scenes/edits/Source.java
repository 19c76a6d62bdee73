package chartlayers.scenes.edits;

import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Fault;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.dsl.Facet;
import chartlayers.scenes.dsl.Layout;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Theme;
import chartlayers.scenes.raster.Raster;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The chart that edits start from, with what all of them need to know of it. */
final class Source {
    final Scene scene;
    final Theme theme;
    final Layout layout;
    final Page page;
    final Picture picture;
    final Set<Fault> faults;
    final List<Overlap> overlaps;
    final Hiding hiding;

    Source(Scene scene, Drawing drawing, Raster raster) {
        this.scene = scene.pinned();
        this.theme = scene.theme();
        this.layout = this.scene.resolved();
        this.page = new Page(drawing);
        this.picture = new Picture(page, raster);
        this.faults = Set.copyOf(drawing.faults());
        this.overlaps = drawing.overlaps();
        this.hiding = new Hiding(page);
    }

    static Source of(Scene scene) {
        Drawing drawing = scene.drawing();
        return new Source(scene, drawing, drawing.raster());
    }

    /** Each series, in all the panels that have it. */
    List<Subject> series() {
        return scene.series().stream()
                .map(series -> Subject.everywhere(this, series.id()))
                .toList();
    }

    /** Each series of each panel. */
    List<Subject> seriesByPanel() {
        return panels().flatMap(
                        panel -> facet(panel).shown().stream().map(series -> new Subject(this, List.of(panel), series)))
                .toList();
    }

    Stream<Integer> panels() {
        return IntStream.range(0, scene.facets().size()).boxed();
    }

    Facet facet(int panel) {
        return scene.facets().get(panel);
    }

    boolean hasOnePanel() {
        return scene.facets().size() == 1;
    }

    /** Whether a panel has straight axes, one of them of values. */
    boolean isFlat(int panel) {
        return facet(panel).coordinates().flat() && !facet(panel).has(Mark.CELLS);
    }

    /** Whether a panel has bars or boxes side by side. */
    boolean isGrouped(int panel) {
        Facet facet = facet(panel);
        return !facet.stacked()
                && facet.series().stream()
                                .filter(series -> series.mark() == Mark.BARS || series.mark() == Mark.BOXES)
                                .count()
                        > 1;
    }

    boolean isFlat() {
        return panels().allMatch(this::isFlat);
    }

    /** Such as {@code " in panel (b)"}, or nothing if there is only one. */
    String inPanel(int panel) {
        return hasOnePanel() ? "" : " in panel (" + Facet.letter(panel) + ")";
    }

    /** Such as {@code tick-label/b}, which starts the ids of a panel's elements of one class. */
    String idPrefix(Kind kind, int panel) {
        return kind + (hasOnePanel() ? "" : "/" + Facet.letter(panel));
    }

    /** A panel's axis of values, as a reader would call it. */
    String valueAxis(int panel) {
        return switch (facet(panel).coordinates()) {
            case CARTESIAN, PROJECTED -> "vertical axis";
            case HORIZONTAL -> "horizontal axis";
            case POLAR -> "radial axis";
        };
    }

    /** How many of its texts hold some words. */
    long mentions(String words) {
        String sought = words.toLowerCase(Locale.ROOT);
        return page.drawing.elements().stream()
                .filter(element -> element.words().toLowerCase(Locale.ROOT).contains(sought))
                .count();
    }
}
