package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Relation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which partner belongs to this mark? */
record Partners(Sight sight, Wordings wordings, Dice dice) implements Family {
    private static final int MOST_CHOICES = 4;

    private static final Set<Relation> ASKED =
            EnumSet.of(Relation.LEGEND, Relation.DATA_LABEL, Relation.CATEGORY, Relation.ROW, Relation.COLUMN);

    /** A box is asked about by its body, and a scatter by its points. */
    private static final Set<Kind> PARTS =
            EnumSet.of(Kind.WHISKER, Kind.CAP, Kind.MEDIAN, Kind.OUTLIER, Kind.FITTED_LINE);

    private record Tie(Element mark, Relation relation, Element partner) {
        String key() {
            return mark.id() + " " + partner.id();
        }

        Fact fact() {
            return new Fact("binding", mark, partner, relation.toString(), null);
        }
    }

    @Override
    public String name() {
        return "binding";
    }

    /** A legend's partners take turns too, so that two questions are not on one series. */
    @Override
    public List<Candidate> named() {
        return Turns.of(ties(), tie -> tie.partner.id(), dice).stream()
                .map(tie -> new Candidate(1, tie.relation.toString(), () -> named(tie)))
                .toList();
    }

    @Override
    public List<Candidate> twins() {
        var rings = new Rings(sight, dice);
        var counts = new HashMap<String, Integer>();
        return ties().stream()
                .filter(tie -> tie.relation != Relation.DATA_LABEL)
                .map(tie -> new Candidate(
                        counts.computeIfAbsent(
                                tie.partner.id(), id -> options(tie).size()),
                        tie.relation.toString(),
                        () -> twins(tie, rings)))
                .toList();
    }

    private List<Tie> ties() {
        var ties = sight.drawing.of(Layer.DATA).stream()
                .filter(mark -> !PARTS.contains(mark.kind()))
                .flatMap(mark -> mark.bindings().stream()
                        .filter(binding -> ASKED.contains(binding.relation()))
                        .map(binding -> new Tie(mark, binding.relation(), sight.element(binding.partner()))))
                .toList();
        return Turns.byLot(ties, Tie::key, dice);
    }

    /** The partner, and then distractors of its class and panel whose words all differ. */
    private List<Element> options(Tie tie) {
        Datum own = requireNonNull(tie.partner.datum());
        var others = sight.drawing.of(tie.partner.kind()).stream()
                .filter(other -> other.datum() != null
                        && other.datum().facet() == own.facet()
                        && (other.series() == null) == (tie.partner.series() == null))
                .toList();
        var seen = new HashSet<String>();
        return Stream.concat(Stream.of(tie.partner), Turns.byLot(others, Element::id, dice.of(tie.key())).stream())
                .filter(option -> seen.add(option.words().toLowerCase(Locale.ROOT)))
                .limit(MOST_CHOICES)
                .toList();
    }

    private Optional<Drop> flaw(Tie tie, List<Element> options) {
        if (options.size() < 2) {
            return Optional.of(Drop.TOO_FEW_CHOICES);
        }
        if (!sight.visible(tie.mark) || !options.stream().allMatch(sight::visible)) {
            return Optional.of(Drop.NOT_VISIBLE);
        }
        return tie.relation == Relation.LEGEND && !sight.keyed(tie.mark)
                ? Optional.of(Drop.AMBIGUOUS_COLOUR)
                : Optional.empty();
    }

    private Verdict named(Tie tie) {
        var descriptions = new Descriptions(sight);
        List<String> ways = tie.relation == Relation.DATA_LABEL
                ? descriptions.ofLabelled(tie.mark, tie.partner).stream().toList()
                : descriptions.without(tie.mark, tie.relation);
        if (ways.isEmpty()) {
            return Drop.NO_DESCRIPTION;
        }
        List<Element> options = options(tie);
        Optional<Drop> flaw = flaw(tie, options);
        if (flaw.isPresent()) {
            return flaw.get();
        }
        Dice own = dice.of(tie.key());
        return Verdict.named(
                wordings.word(tie.relation.toString(), own, own.pick("description", ways)),
                options.stream().map(Element::words).toList(),
                tie.partner.words(),
                tie.fact(),
                sight.drawing);
    }

    private Verdict twins(Tie tie, Rings rings) {
        List<Element> options = options(tie);
        var shift = new NameShift(sight, options);
        Optional<Drop> flaw = flaw(tie, options).or(shift::flaw);
        if (flaw.isPresent()) {
            return flaw.get();
        }
        Dice own = dice.of(tie.key());
        Predicate<Element> rival = other ->
                other.layer() == Layer.DATA && !other.partners(tie.relation).contains(tie.partner.id());
        Optional<Ring> ring = rings.onMark(tie.mark, rival, own);
        if (ring.isEmpty()) {
            return Drop.NO_ROOM_FOR_RING;
        }
        int faults = sight.drawing.faults().size();
        var images = new ArrayList<Verdict.Shown>();
        for (int steps = 0; steps < options.size(); steps++) {
            var view = new View(shift.by(steps, own.of(steps)), null, ring.get());
            Drawing drawing = view.of(sight.scene);
            var shifted = new Tie(drawing.element(tie.mark.id()), tie.relation, drawing.element(tie.partner.id()));
            if (drawing.faults().size() > faults
                    || !shifted.partner.words().equals(options.get(steps).words())) {
                return Drop.SHIFTED_NAMES_COLLIDE;
            }
            images.add(new Verdict.Shown(shifted.partner.words(), shifted.fact(), view, drawing));
        }
        String mark = "the " + Words.noun(tie.mark) + " marked by " + ring.get().phrase();
        return new Verdict.Kept(
                wordings.word(tie.relation.toString(), own, mark),
                options.stream().map(Element::words).toList(),
                images);
    }
}
