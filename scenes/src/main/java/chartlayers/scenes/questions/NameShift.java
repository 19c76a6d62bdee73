package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.dsl.Axis;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Passes names round among some series or some categories.
 *
 * @param labels the legend entries or axis labels that show those names
 */
record NameShift(Sight sight, List<Element> labels) {
    /** Why these names cannot trade places, if they cannot. */
    Optional<Drop> flaw() {
        List<String> names = labels.stream().map(this::name).toList();
        if (ofSeries() ? Axis.looksOrdered(names) : axis().ordered()) {
            return Optional.of(Drop.NAMES_ARE_ORDERED);
        }
        List<String> ids = labels.stream().map(this::id).toList();
        boolean partlyElsewhere = !ofSeries()
                && sight.scene.facets().stream()
                        .map(facet -> facet.x().categories())
                        .anyMatch(here -> !here.containsAll(ids) && !Collections.disjoint(here, ids));
        boolean mentioned = sight.drawing.elements().stream()
                .filter(element -> element.datum() == null || element.kind() == Kind.CALLOUT)
                .map(Element::words)
                .anyMatch(words -> !words.isEmpty() && names.stream().anyMatch(name -> Words.mention(words, name)));
        return partlyElsewhere || mentioned ? Optional.of(Drop.NAME_IN_OTHER_TEXT) : Optional.empty();
    }

    /** Each label takes the name some steps on. When series are renamed, the legend's rows are shuffled too. */
    Renaming by(int steps, Dice dice) {
        var names = new TreeMap<String, String>();
        for (int i = 0; i < labels.size(); i++) {
            names.put(id(labels.get(i)), name(labels.get((i + steps) % labels.size())));
        }
        List<String> rows =
                sight.drawing.of(Kind.LEGEND_ENTRY).stream().map(this::seriesOf).toList();
        return ofSeries()
                ? new Renaming(names, Map.of(), dice.shuffled("legend", rows))
                : new Renaming(Map.of(), names, List.of());
    }

    private boolean ofSeries() {
        return labels.get(0).series() != null;
    }

    private Axis axis() {
        return sight.scene
                .facets()
                .get(requireNonNull(labels.get(0).datum()).facet())
                .x();
    }

    private String id(Element label) {
        return ofSeries()
                ? seriesOf(label)
                : axis().categories().get(requireNonNull(label.datum()).index());
    }

    private String name(Element label) {
        return ofSeries()
                ? sight.scene.series(seriesOf(label)).name()
                : axis().names().get(requireNonNull(label.datum()).index());
    }

    private String seriesOf(Element label) {
        return requireNonNull(label.series());
    }
}
