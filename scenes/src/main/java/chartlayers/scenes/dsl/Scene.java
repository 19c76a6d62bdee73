package chartlayers.scenes.dsl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import chartlayers.scenes.Json;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Binding;
import chartlayers.scenes.drawing.ContactSheet;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Fault;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Stencil;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A chart, described in the units of its data. It is immutable: every call returns a new scene. Start one with
 * {@code chart(title)}. The calls here build it and lay it out afresh; those named {@code with…} edit it and keep its
 * layout.
 *
 * @param topic what a generated chart is about
 * @param columns of panels; 0 to choose
 * @param restyles changes to single text elements, by id
 * @param layout null until it is pinned
 */
@JsonIgnoreProperties(value = "background", allowGetters = true)
public record Scene(
        String title,
        int width,
        int height,
        Theme theme,
        @Nullable String topic,
        List<Facet> facets,
        int columns,
        Legend legend,
        Key key,
        List<Remark> remarks,
        Map<String, Restyle> restyles,
        @Nullable Layout layout)
        implements Revisions {
    /** The most values that a scene may hold. */
    static final int MAX_VALUES = 250_000;

    /** The most series, heatmap rows or slices that a scene may hold. */
    private static final int MAX_SERIES = 500;

    public Scene {
        facets = List.copyOf(facets);
        remarks = List.copyOf(remarks);
        restyles = Map.copyOf(restyles);
        Stage.within("the width of \"" + title + "\"", width, 200, Stencil.MAX_SIDE);
        Stage.within("the height of \"" + title + "\"", height, 200, Stencil.MAX_SIDE);
        Stage.within("the number of panels in \"" + title + "\"", facets.size(), 1, 26);
        Stage.within("the number of columns in \"" + title + "\"", columns, 0, 26);
        var series = facets.stream().flatMap(facet -> facet.series().stream()).toList();
        Stage.within("the number of series in \"" + title + "\"", series.size(), 0, MAX_SERIES);
        Stage.within(
                "the number of values in \"" + title + "\"",
                series.stream().mapToInt(each -> each.values().size()).sum(),
                0,
                MAX_VALUES);
    }

    static Scene of(String title, List<Facet> facets) {
        return new Scene(
                title,
                1024,
                768,
                Theme.DEFAULT,
                null,
                facets,
                0,
                Dsl.legend(Position.RIGHT),
                Dsl.colorbar(""),
                List.of(),
                Map.of(),
                null);
    }

    /** The scene that a {@code scene.json} holds. */
    public static Scene fromJson(String json) {
        return Json.parse(json, Scene.class, "a scene");
    }

    /** With a title for the x axis, and its categories unless it is numeric. */
    public Scene x(String name, String... categories) {
        return x(name, Arrays.asList(categories));
    }

    /** With a title and categories for the x axis. */
    public Scene x(String name, List<String> categories) {
        return everyFacet("x", Axis.of(name, categories));
    }

    /** With a title and a range for a numeric x axis. */
    public Scene x(String name, double min, double max) {
        return everyFacet("x", Axis.of(name, min, max));
    }

    /** With a title for the y axis, whose range is found from the data. */
    public Scene y(String name) {
        return everyFacet("y", Axis.of(name, List.of()));
    }

    /** With a title and a range for the y axis. */
    public Scene y(String name, double min, double max) {
        return everyFacet("y", Axis.of(name, min, max));
    }

    /** Says that the categories have an order of their own, such as low to high, so that no question shuffles them. */
    public Scene ordered() {
        return everyFacet(facet -> Copy.with(facet, "x", Copy.with(facet.x(), "ordered", true)));
    }

    /** With more series, a legend, notes, reference lines or callouts. */
    public Scene add(Part... parts) {
        return add(List.of(parts));
    }

    /** With more series, a legend, notes, reference lines or callouts. */
    public Scene add(List<? extends Part> parts) {
        Scene scene = this;
        for (Part part : parts) {
            scene = scene.plus(part);
        }
        return scene;
    }

    /** With bars and areas resting on those added before them. */
    public Scene stacked() {
        return everyFacet("stacked", true);
    }

    /** On its side: categories run down and values across. */
    public Scene horizontal() {
        return everyFacet("coordinates", Coordinates.HORIZONTAL);
    }

    /** Around a centre: bars make a rose, and areas a radar chart. */
    public Scene polar() {
        return everyFacet("coordinates", Coordinates.POLAR);
    }

    /** In 3D: each series of bars is a row, the first at the front. */
    public Scene projected() {
        return everyFacet("coordinates", Coordinates.PROJECTED);
    }

    /** With a hole in the middle of its slices. */
    public Scene donut() {
        return everyFacet("hole", 0.55);
    }

    /** With its panels in some columns. */
    public Scene columns(int count) {
        return rebuilt("columns", count);
    }

    /** At another size, in pixels from 200 to 4096. */
    public Scene size(int pixelsAcross, int pixelsDown) {
        return rebuilt("width", pixelsAcross).rebuilt("height", pixelsDown);
    }

    /** In a bundled theme; {@code Theme.names()} lists them. */
    public Scene theme(String name) {
        return theme(Theme.named(name));
    }

    /** In a theme. */
    public Scene theme(Theme other) {
        return rebuilt("theme", other);
    }

    /** Marked as being about a topic, which a benchmark can hold out. */
    public Scene topic(String name) {
        return Copy.with(this, "topic", name);
    }

    /** With a series changed in every panel that has it, and laid out afresh. */
    public Scene series(String id, UnaryOperator<Series> change) {
        String found = series(id).id();
        return everyFacet(facet -> Facets.series(facet, found, change));
    }

    /** Applies an edit, such as {@code recolor("Cargo", ORANGE)}. */
    public <T> T edit(Function<Scene, T> change) {
        return change.apply(pinned());
    }

    /** The colour of the page. */
    @JsonProperty
    public Colour background() {
        return theme.background();
    }

    /** The series that are shown, in the order that they were added; one that is in several panels comes once. */
    public List<Series> series() {
        var first = new LinkedHashMap<String, Series>();
        facets.forEach(facet -> facet.shown().forEach(each -> first.putIfAbsent(each.id(), each)));
        return List.copyOf(first.values());
    }

    /** The series with an id or, failing that, a name. */
    public Series series(String id) {
        List<Series> all = series();
        return Stream.concat(
                        all.stream().filter(each -> each.id().equals(id)),
                        all.stream().filter(each -> each.name().equals(id)))
                .findFirst()
                .orElseThrow(() -> Soundness.noSeries(id, title, all, Stage.SCENE));
    }

    /** The colour of a series: its own, or its turn in the palette. */
    public Colour colourOf(String id) {
        Series one = series(id);
        return requireNonNullElse(one.style().colour(), requireNonNull(palette().get(one.id())));
    }

    /** With its layout resolved and kept. Edits start from this. */
    @Override
    public Scene pinned() {
        return layout == null ? Copy.with(this, "layout", Resolver.layout(this)) : this;
    }

    /** Its layout: plot areas, ranges, ticks and the legend's box. */
    public Layout resolved() {
        return requireNonNull(pinned().layout);
    }

    /** Whether every value is inside its axis, colorbar or size legend. A scene where one is not cannot be drawn. */
    public boolean inRange() {
        return Soundness.outOfRange(this, resolved()).isEmpty();
    }

    /** Its elements, laid out in paint order. */
    public Drawing drawing() {
        Layout resolved = resolved();
        Soundness.check(this);
        Soundness.outOfRange(this, resolved).ifPresent(message -> {
            throw Stage.DRAWING.mistake(message);
        });
        return new Sketch(this, resolved).whole().drawing();
    }

    /** Its pixels. */
    public Raster raster() {
        return drawing().raster();
    }

    /** Writes a PNG file and returns its path. */
    public Path save(String file) {
        return raster().save(file);
    }

    /** Only some layers, such as {@code only(DATA, TEXT)}. */
    public Drawing only(Layer... layers) {
        return drawing().only(layers);
    }

    /** A picture of the four layers side by side. */
    public Raster layers() {
        Drawing drawing = drawing();
        var pictures = new LinkedHashMap<String, Raster>();
        for (Layer layer : Layer.values()) {
            pictures.put(layer.toString(), drawing.only(layer).raster());
        }
        return ContactSheet.of(pictures, 2, 2);
    }

    /** Its elements in paint order, each with its id, class and layer. */
    public List<Element> elements() {
        return drawing().elements();
    }

    /** The ties between its marks and their legend entries, labels and categories. */
    public List<Binding> bindings() {
        return drawing().bindings();
    }

    /** The pairs of marks that overlap, and which of each is in front. */
    public List<Overlap> overlaps() {
        return drawing().overlaps();
    }

    /** Its text that is clipped or collides. */
    public List<Fault> faults() {
        return drawing().faults();
    }

    /** As {@code scene.json} holds it, layout included. */
    public String json() {
        return Json.line(pinned()) + "\n";
    }

    @Override
    public String toString() {
        return "chart \"" + title + "\"";
    }

    /** Each series' turn in the palette. A removed series keeps its turn. */
    Map<String, Colour> palette() {
        var turns = new HashMap<String, Colour>();
        facets.forEach(facet ->
                facet.series().forEach(each -> turns.putIfAbsent(each.id(), theme.colour(turns.size()))));
        return turns;
    }

    boolean has(Mark mark) {
        return facets.stream().anyMatch(facet -> facet.has(mark));
    }

    private Scene plus(Part part) {
        if (part instanceof Series series) {
            Scene scene = series.mark() == Mark.SLICE ? polar() : this;
            return scene.everyFacet(facet -> Copy.with(facet, "series", Copy.plus(facet.series(), series)));
        } else if (part instanceof Rule rule) {
            return everyFacet(facet -> Copy.with(facet, "rules", Copy.plus(facet.rules(), rule)));
        } else if (part instanceof Callout callout) {
            return everyFacet(facet -> Copy.with(facet, "callouts", Copy.plus(facet.callouts(), callout)));
        } else if (part instanceof Remark remark) {
            var kept = remarks.stream().filter(old -> old.kind() == Kind.NOTE || old.kind() != remark.kind());
            return rebuilt("remarks", Copy.plus(kept.toList(), remark));
        }
        return rebuilt(part instanceof Legend ? "legend" : "key", part);
    }

    private Scene everyFacet(String component, Object value) {
        return everyFacet(facet -> Copy.with(facet, component, value));
    }

    private Scene everyFacet(UnaryOperator<Facet> change) {
        return Facets.every(unpinned(), change);
    }

    private Scene rebuilt(String component, Object value) {
        return Copy.with(unpinned(), component, value);
    }

    private Scene unpinned() {
        return layout == null ? this : Copy.with(this, "layout", null);
    }
}
