package chartlayers.scenes.dsl;

import chartlayers.scenes.InputException;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.Slugs;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The mistakes that show only once a scene is whole. */
final class Soundness {
    private static final Set<Kind> FREE_WORDS = EnumSet.of(
            Kind.AXIS_TITLE,
            Kind.REFERENCE_LABEL,
            Kind.LEGEND_TITLE,
            Kind.COLORBAR_TITLE,
            Kind.SIZE_LEGEND_TITLE,
            Kind.CALLOUT);

    private Soundness() {}

    static void check(Scene scene) {
        if (scene.has(Mark.CELLS) && scene.has(Mark.BUBBLES)) {
            throw Stage.LAYOUT.mistake(scene + " has both cells and bubbles, but only one colorbar or size legend");
        }
        known(
                scene.legend().order().stream(),
                scene.title(),
                scene.facets().stream()
                        .flatMap(facet -> facet.series().stream())
                        .toList());
        for (Facet facet : scene.facets()) {
            String title = facet.title().isEmpty() ? scene.title() : facet.title();
            if (facet.shown().isEmpty()) {
                throw Stage.LAYOUT.mistake(
                        "\"" + title + "\" has no data; add a series, such as bars(name, values...)");
            }
            known(facet.series().stream().map(Series::behind).filter(Objects::nonNull), title, facet.series());
            facet.series().forEach(series -> checkSeries(facet, series));
            checkIds(facet);
            facet.callouts().forEach(callout -> checkCallout(facet, title, callout));

            for (Rule rule : facet.rules()) {
                if (!facet.coordinates().flat()
                        || facet.has(Mark.CELLS)
                        || (rule.onX() && facet.x().categorical())) {
                    throw Stage.LAYOUT.mistake("the reference \"" + rule.name() + "\" needs a straight, numeric axis");
                }
            }
        }
    }

    /** An id joins a series and a category with a slash, which their names may hold too. */
    private static void checkIds(Facet facet) {
        if (facet.series().stream().noneMatch(series -> series.id().contains("/"))) {
            return;
        }
        var owners = new HashMap<String, String>();
        for (Series series : facet.series()) {
            for (String category : facet.x().categories()) {
                String key = series.id() + "/" + category;
                String other = owners.put(key, series.id());
                if (other != null) {
                    throw Stage.LAYOUT.mistake("the series \"" + other + "\" and \"" + series.id()
                            + "\" would both have a mark with the id \"" + key
                            + "\"; call one otherwise, and show its name by withSeriesNames");
                }
            }
        }
    }

    /** What is outside its axis, if anything is. */
    static Optional<String> outOfRange(Scene scene, Layout layout) {
        for (int i = 0; i < scene.facets().size(); i++) {
            Facet facet = scene.facets().get(i);
            Placement place = layout.facets().get(i);
            for (Series series : facet.shown()) {
                boolean cells = series.mark() == Mark.CELLS;
                Optional<String> outside = outside(
                                series,
                                Ranges.heights(facet, series),
                                cells ? layout.keyScale() : place.y(),
                                cells ? "colorbar" : "y axis")
                        .or(() -> outside(series, Ranges.positions(facet, series), place.x(), "x axis"))
                        .or(() -> outside(
                                series,
                                series.sizes().stream().mapToDouble(size -> size),
                                layout.keyScale(),
                                "size legend"));
                if (outside.isPresent() && series.mark() != Mark.SLICE) {
                    return outside;
                }
            }
            for (Rule rule : facet.rules()) {
                var outside = outside(
                        "the reference \"" + rule.name() + "\"",
                        DoubleStream.of(rule.from(), rule.to()),
                        rule.onX() ? place.x() : place.y(),
                        "axis");
                if (outside.isPresent()) {
                    return outside;
                }
            }
        }
        return Optional.empty();
    }

    /** Only free words can be reworded, so that no scene prints a value or a name that is not its own. */
    static void checkRestyle(Element element, Restyle restyle) {
        if (element.text() == null) {
            throw Stage.SCENE.mistake("\"" + element.id() + "\" is not text");
        }
        if (restyle.words() != null && element.layer() != Layer.TEXT && !FREE_WORDS.contains(element.kind())) {
            throw Stage.SCENE.mistake(
                    "the words of \"" + element.id() + "\" come from the data; change the value or the name");
        }
    }

    static InputException noSeries(String id, String title, List<Series> series, Stage stage) {
        var names = series.stream().map(Series::name).distinct().toList();
        return stage.mistake("no series \"" + id + "\" in \"" + title + "\"; it has "
                + (names.isEmpty() ? "none" : NearMiss.among(id, names)));
    }

    private static Optional<String> outside(Object what, DoubleStream values, Scale scale, String guide) {
        OptionalDouble first = values.filter(value -> !scale.holds(value)).findFirst();
        return first.isEmpty()
                ? Optional.empty()
                : Optional.of(what + " reaches " + Numbers.plain(first.getAsDouble()) + ", but the " + guide
                        + " runs from " + Numbers.plain(scale.min()) + " to " + Numbers.plain(scale.max()));
    }

    private static void known(Stream<String> ids, String title, List<Series> series) {
        Set<String> there = series.stream().map(Series::id).collect(Collectors.toSet());
        ids.filter(id -> !there.contains(id)).forEach(id -> {
            throw noSeries(id, title, series, Stage.LAYOUT);
        });
    }

    private static void checkCallout(Facet facet, String title, Callout callout) {
        known(Stream.of(callout.series()), title, facet.series());
        for (Series series : facet.series()) {
            if (series.id().equals(callout.series()) && (callout.index() < 0 || callout.index() >= series.count())) {
                throw Stage.LAYOUT.mistake("the callout \"" + callout.words() + "\" points at value " + callout.index()
                        + " of " + series + ", whose values count from 0 to " + (series.count() - 1));
            }
        }
    }

    private static void checkSeries(Facet facet, Series series) {
        Mark mark = series.mark();
        boolean polar = facet.coordinates() == Coordinates.POLAR;
        boolean projected = facet.coordinates() == Coordinates.PROJECTED;
        boolean categorical = facet.x().categorical();
        Series first = facet.series().get(0);
        boolean alone = polar || facet.has(Mark.CELLS);
        refuse(
                !mark.suits(facet.coordinates()),
                series,
                "cannot be drawn on " + Slugs.of(facet.coordinates()) + " coordinates");
        refuse(alone && mark != first.mark(), series, "cannot share a panel with " + first);
        refuse(
                !categorical
                        && (mark == Mark.BARS
                                || mark == Mark.BOXES
                                || mark == Mark.CELLS
                                || (polar && mark == Mark.AREA)),
                series,
                "needs categories; give them with x(name, categories...)");
        refuse(
                categorical && !series.x().isEmpty() && mark != Mark.BOXES,
                series,
                "has numeric x values, but the x axis has categories");
        refuse(mark == Mark.AREA && series.count() < (polar ? 3 : 2), series, "has too few values to enclose anything");
        refuse(mark == Mark.LINE && series.style().width() == 0, series, "has no width");
        refuse(
                (polar || projected) && Collections.min(series.values()) < 0,
                series,
                "has a negative value, which these coordinates cannot show");
        refuse(
                projected && (facet.stacked() || series.behind() != null),
                series,
                "stands in a row of its own in 3D, so it cannot be stacked or put behind another");
        refuse(
                mark == Mark.SLICE
                        && facet.shown().stream().allMatch(each -> each.values().get(0) == 0),
                series,
                "is in a pie whose values are all zero");
        for (Series other : facet.stacks(series) ? facet.series() : List.<Series>of()) {
            refuse(
                    other.mark() == mark
                            && (other.count() != series.count() || !other.x().equals(series.x())),
                    series,
                    "is stacked with " + other + ", whose x values differ");
        }
    }

    private static void refuse(boolean wrong, Series series, String why) {
        if (wrong) {
            throw Stage.LAYOUT.mistake(series + " " + why);
        }
    }
}
