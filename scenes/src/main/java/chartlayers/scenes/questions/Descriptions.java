package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import chartlayers.scenes.colour.Lab;
import chartlayers.scenes.drawing.Binding;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.dsl.Axis;
import chartlayers.scenes.dsl.Coordinates;
import chartlayers.scenes.dsl.Facet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Words that single an element out for a reader of the image. */
record Descriptions(Sight sight) {
    /**
     * A superlative.
     *
     * @param margin by how much a mark's measure must beat all others, as a share of its own size and in its units
     */
    private record Extreme(String most, String least, ToDoubleFunction<Element> measure, double share, double margin) {
        Optional<String> word(Element mark, List<Element> peers) {
            double own = measure.applyAsDouble(mark);
            double lead = Math.max(margin, share * Math.abs(own));
            List<Element> others =
                    peers.stream().filter(peer -> !peer.id().equals(mark.id())).toList();
            if (others.isEmpty()) {
                return Optional.empty();
            } else if (others.stream().mapToDouble(measure).allMatch(other -> own - other >= lead)) {
                return Optional.of(most);
            }
            return Optional.of(least)
                    .filter(unused -> others.stream().mapToDouble(measure).allMatch(other -> other - own >= lead));
        }
    }

    private static final Set<Relation> NAMING =
            EnumSet.of(Relation.LEGEND, Relation.CATEGORY, Relation.ROW, Relation.COLUMN);

    /** An element's own phrase, unless another shares it or it leans on a series' name that the chart does not tie to the mark. */
    Optional<String> phrase(Element element) {
        if (sight.drawing.elements().stream()
                        .filter(other -> other.phrase().equals(element.phrase()))
                        .count()
                > 1) {
            return Optional.empty();
        }
        if (element.layer() != Layer.DATA || sight.seriesName(element).isPresent()) {
            return Optional.of(element.phrase());
        }
        String name = sight.scene.series(requireNonNull(element.series())).name();
        boolean alone = sight.drawing.of(element.kind()).stream()
                .allMatch(other -> Objects.equals(other.series(), element.series()));
        return alone
                ? Optional.of(element.phrase().replaceFirst(Pattern.quote(Words.quoted(name) + " "), ""))
                : Optional.empty();
    }

    /** The mark, or the point of a line, that a data label stands at, in words that say nothing of its size. */
    Optional<String> ofLabelled(Element mark, Element label) {
        Datum datum = requireNonNull(label.datum());
        Axis x = sight.scene.facets().get(datum.facet()).x();
        if (mark.kind() == Kind.PIE_WEDGE) {
            return phrase(mark);
        }
        if (!x.categorical() || !isLabelled(datum)) {
            return Optional.empty();
        }
        boolean whole = requireNonNull(mark.datum()).index() == Datum.ALL;
        return phrase(mark)
                .map(phrase -> whole ? phrase + " at " + Words.quoted(x.names().get(datum.index())) : phrase);
    }

    /** The ways to single a mark out without its partner in one relation. For a legend, its series is enough. */
    List<String> without(Element mark, Relation asked) {
        var ways = new ArrayList<String>();
        if (asked == Relation.LEGEND) {
            byColour(mark).ifPresent(ways::add);
        }
        byPrintedValue(mark).ifPresent(ways::add);

        int facet = requireNonNull(mark.datum()).facet();
        String panel = sight.scene.facets().size() == 1 ? "" : " in panel (" + Facet.letter(facet) + ")";
        List<Element> peers = sight.drawing.of(mark.kind()).stream()
                .filter(peer -> requireNonNull(peer.datum()).facet() == facet)
                .toList();
        for (Extreme extreme : extremes(mark)) {
            extreme.word(mark, peers).ifPresent(word -> ways.add("the " + word + " " + noun(mark) + panel));
            for (Binding other : mark.bindings()) {
                boolean usable = other.relation() != asked
                        && NAMING.contains(other.relation())
                        && (other.relation() != Relation.LEGEND || sight.keyed(mark));
                Element partner = sight.element(other.partner());
                // A 3D bar's row and its legend entry are the same name.
                if (usable
                        && mark.partners(asked).stream()
                                .noneMatch(id -> sight.element(id).words().equals(partner.words()))) {
                    var fellows = peers.stream()
                            .filter(peer -> peer.partners(other.relation()).contains(other.partner()))
                            .toList();
                    extreme.word(mark, fellows)
                            .ifPresent(word -> ways.add(scoped(word, mark, other.relation(), partner.words()) + panel));
                }
            }
        }
        return ways;
    }

    private String scoped(String superlative, Element mark, Relation scope, String words) {
        String name = Words.quoted(words);
        return "the " + superlative + " "
                + switch (scope) {
                    case LEGEND -> name + " " + noun(mark);
                    case ROW, COLUMN -> noun(mark) + " in the " + name + " " + scope;
                    default -> noun(mark) + " at " + name;
                };
    }

    private String noun(Element mark) {
        return mark.kind() == Kind.BAR && facet(mark).stacked() ? "bar segment" : Words.noun(mark);
    }

    private Optional<String> byColour(Element mark) {
        List<Element> marks = sight.drawing.of(Layer.DATA).stream()
                .filter(other -> Words.noun(other).equals(Words.noun(mark)))
                .toList();
        var rivals = marks.stream()
                .filter(other -> !Objects.equals(other.series(), mark.series()))
                .map(sight::colour)
                .collect(toSet());
        return ColourWord.telling(sight.colour(mark), rivals)
                .filter(word ->
                        sight.scene.series().stream().noneMatch(each -> Words.mention(each.name(), word.toString())))
                .map(word -> "the " + word + " " + Words.seriesNoun(mark));
    }

    private Optional<String> byPrintedValue(Element mark) {

        return mark.partners(Relation.DATA_LABEL).stream()
                .map(sight::element)
                .filter(label -> mark.partners(Relation.DATA_LABEL).size() == 1 && sight.visible(label))
                .map(Element::words)
                .filter(words -> sight.drawing.of(Kind.DATA_LABEL).stream()
                                .filter(label -> label.words().equals(words))
                                .count()
                        == 1)
                .map(words -> "the " + noun(mark) + " labelled " + Words.quoted(words))
                .findFirst();
    }

    private boolean isLabelled(Datum datum) {
        var category = new Datum(datum.facet(), "", datum.index());
        return sight.drawing.of(Layer.REFERENCE).stream().anyMatch(element -> category.equals(element.datum()));
    }

    /** There are none for 3D bars, whose feet are hidden, or for a stacked rose, where size could mean area or depth. */
    private List<Extreme> extremes(Element mark) {
        boolean across = facet(mark).coordinates() == Coordinates.HORIZONTAL;
        ToDoubleFunction<Element> length =
                each -> across ? sight.bounds(each).width() : sight.bounds(each).height();
        ToDoubleFunction<Element> side = each -> Math.sqrt(each.support().size());
        return switch (mark.kind()) {
            case BAR, BOX_BODY -> {
                // Lengths that start from one line are easy to compare, and others are not.
                boolean aligned = mark.kind() == Kind.BAR && !facet(mark).stacked();
                boolean hangs = sight.scene.series().stream()
                        .anyMatch(each -> each.values().stream().anyMatch(value -> value < 0));
                yield List.of(new Extreme(
                        across || hangs ? "longest" : "tallest", "shortest", length, aligned ? 0 : 0.25, 12));
            }
            case BUBBLE, PIE_WEDGE, ROSE_WEDGE ->
                mark.kind() == Kind.ROSE_WEDGE && facet(mark).stacked()
                        ? List.of()
                        : List.of(new Extreme("largest", "smallest", side, 0.15, 4));
            case POINT ->
                List.of(
                        new Extreme(
                                "lowest",
                                "highest",
                                each -> sight.bounds(each).centre().y(),
                                0,
                                14),
                        new Extreme(
                                "rightmost",
                                "leftmost",
                                each -> sight.bounds(each).centre().x(),
                                0,
                                14));
            case CELL ->
                List.of(new Extreme(
                        "lightest",
                        "darkest",
                        each -> Lab.of(sight.colour(each).rgb()).l(),
                        0,
                        10));
            default -> List.of();
        };
    }

    private Facet facet(Element mark) {
        return sight.scene.facets().get(requireNonNull(mark.datum()).facet());
    }
}
