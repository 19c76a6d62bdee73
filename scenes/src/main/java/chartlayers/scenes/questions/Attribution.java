package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Xy;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which layer holds this element? */
record Attribution(Sight sight, Wordings wordings, boolean insideOnly, Dice dice) implements Family {
    private static final List<String> CHOICES = List.of("Reference", "Data", "Text", "Dependent");

    /** A ring on one of these could as well mean its neighbour, or the thing that it lies on. */
    private static final Set<Kind> NEVER_RINGED = EnumSet.of(
            Kind.PANE,
            Kind.FRAME,
            Kind.TICK,
            Kind.REFERENCE_BAND,
            Kind.REFERENCE_LABEL,
            Kind.WHISKER,
            Kind.CAP,
            Kind.LEGEND_FRAME,
            Kind.COLORBAR_TICK,
            Kind.SIZE_LEGEND);

    private static final int ELEMENTS_TRIED = 12;

    @Override
    public String name() {
        return "attribution";
    }

    /** Layers take turns, and so do the classes in a layer, or ticks and bars would be most of the questions. */
    @Override
    public List<Candidate> named() {
        return Stream.of(Layer.values())
                .flatMap(layer -> classesInTurn(sight.drawing.of(layer)).stream())
                .map(element -> new Candidate(1, element.layer().toString(), () -> named(element)))
                .toList();
    }

    @Override
    public List<Candidate> twins() {
        if (Stream.of(Layer.values()).anyMatch(layer -> sight.drawing.of(layer).isEmpty())) {
            return List.of();
        }
        Candidate inside = twins("inside", sight::inPlot);
        return insideOnly ? List.of(inside) : List.of(inside, twins("anywhere", box -> true));
    }

    private Verdict named(Element element) {
        if (!sight.visible(element)) {
            return Drop.NOT_VISIBLE;
        }
        return new Descriptions(sight)
                .phrase(element)
                .map(phrase -> Verdict.named(
                        wordings.word("attribution", dice.of(element.id()), phrase),
                        CHOICES,
                        choice(element),
                        new Fact(name(), element, null, null, null),
                        sight.drawing))
                .orElse(Drop.NO_DESCRIPTION);
    }

    private Candidate twins(String place, Predicate<Box> allowed) {
        return new Candidate(CHOICES.size(), "rings", () -> {
            var rings = new Rings(sight, dice);
            // The layers that most often have no element to ring come first.
            List<List<Element>> layers = Stream.of(Layer.TEXT, Layer.DEPENDENT, Layer.DATA, Layer.REFERENCE)
                    .map(layer -> classesInTurn(sight.drawing.of(layer)).stream()
                            .filter(element -> !NEVER_RINGED.contains(element.kind()))
                            .filter(element -> allowed.test(
                                    Box.around(sight.bounds(element).centre(), 0, 0)))
                            .limit(ELEMENTS_TRIED)
                            .filter(sight::visible)
                            // A legend keeps to a corner, where its place would tell its layer.
                            .sorted(Comparator.comparing(element ->
                                    place.equals("inside") && element.kind().inLegend()))
                            .toList())
                    .toList();
            for (Xy size : dice.shuffled("ring size", Rings.SIZES)) {
                List<Verdict.Shown> images = layers.stream()
                        .map(elements -> elements.stream()
                                .flatMap(element -> rings.on(element, size, other -> true, allowed, dice).stream()
                                        .map(ring -> ringed(element, ring, place)))
                                .findFirst())
                        .takeWhile(Optional::isPresent)
                        .map(Optional::orElseThrow)
                        .toList();
                if (images.size() == CHOICES.size()) {
                    String ring = requireNonNull(images.get(0).view().ring()).phrase();
                    return new Verdict.Kept(wordings.word("attribution-ring", dice, ring), CHOICES, images);
                }
            }
            return Drop.NO_ROOM_FOR_RING;
        });
    }

    private Verdict.Shown ringed(Element element, Ring ring, String place) {
        var view = new View(null, null, ring);
        return new Verdict.Shown(
                choice(element), new Fact(name(), element, null, place, null), view, view.finish(sight.drawing));
    }

    private List<Element> classesInTurn(List<Element> elements) {
        return Turns.of(
                Turns.byLot(elements, Element::id, dice),
                element -> element.kind().toString(),
                dice);
    }

    private static String choice(Element element) {
        return CHOICES.stream()
                .filter(element.layer().toString()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow();
    }
}
