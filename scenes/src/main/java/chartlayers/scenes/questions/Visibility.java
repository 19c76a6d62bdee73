package chartlayers.scenes.questions;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.drawing.Xy;
import chartlayers.scenes.dsl.Series;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of this overlapping pair is in front? */
final class Visibility implements Family {

    /** Any contact that a reader could notice counts when asking whether two series keep one order. */
    private static final Overlap.Threshold TOUCH = new Overlap.Threshold(8, 0);

    private static final int MEETINGS_TRIED = 20;
    private static final double LEAST_OFFSET = 8;

    private final Sight sight;
    private final Wordings wordings;
    private final Dice dice;
    private final List<Overlap> contacts;
    private final List<Overlap> pairs;

    Visibility(Sight sight, Wordings wordings, Dice dice) {
        this.sight = sight;
        this.wordings = wordings;
        this.dice = dice;
        boolean possible = sight.drawing.elements().stream().anyMatch(element -> Pairs.mayHave(element.kind()));
        this.contacts = possible ? sight.drawing.overlaps(TOUCH) : List.of();

        this.pairs = Turns.byLot(
                contacts.stream()
                        .filter(pair -> Overlap.Threshold.DEFAULT.admits(
                                pair.pixels(),
                                pair.front().support(),
                                pair.rear().support()))
                        .filter(pair -> Pairs.relation(pair) != null)
                        .toList(),
                Pairs::key,
                dice);
    }

    @Override
    public String name() {
        return "visibility";
    }

    @Override
    public List<Candidate> named() {
        return Stream.concat(
                        pairs.stream()
                                .filter(this::namedAlone)
                                .map(pair -> new Candidate(1, "marks", () -> named(pair))),
                        bySeries(pair -> !namedAlone(pair) && !Pairs.sameSeries(pair))
                                .map(meetings -> new Candidate(1, "series", () -> named(meetings))))
                .toList();
    }

    /** A 3D bar's place gives its order, so it has no twin. */
    @Override
    public List<Candidate> twins() {
        return Stream.concat(
                        pairs.stream().filter(Pairs::isRound).map(pair -> new Candidate(2, "marks", () -> twins(pair))),
                        bySeries(pair -> !Pairs.isRound(pair) && pair.front().kind() != Kind.BAR_3D)
                                .map(meetings -> new Candidate(2, "series", () -> twins(meetings))))
                .toList();
    }

    /** Two marks, each named by itself. */
    private Verdict named(Overlap pair) {
        var descriptions = new Descriptions(sight);
        Optional<Drop> flaw = Cue.flaw(sight, pair);
        if (flaw.isPresent()) {
            return flaw.get();
        }
        List<Element> both = inTextOrder(pair);
        var phrases = both.stream()
                .flatMap(mark -> descriptions.phrase(mark).stream())
                .distinct()
                .toList();
        var choices =
                both.stream().flatMap(mark -> ownName(mark).stream()).distinct().toList();
        if (pair.front().kind() == Kind.BAR_3D && !standTogether(pair)) {
            return Drop.TOO_LITTLE_SHOWS;
        }
        if (phrases.size() < 2 || choices.size() < 2) {
            return Drop.NO_DESCRIPTION;
        }
        return new Verdict.Kept(
                wordings.word("visibility", dice.of(Pairs.key(pair)), phrases.get(0), phrases.get(1)),
                choices,
                List.of(shown(sight, pair, ownName(pair.front()).orElseThrow(), View.PLAIN)));
    }

    /** Two series, wherever they meet. */
    private Verdict named(List<Overlap> meetings) {
        Overlap any = meetings.get(0);
        if (contactsOf(any)
                .anyMatch(other ->
                        !Objects.equals(other.front().series(), any.front().series()))) {
            return Drop.ORDER_VARIES;
        }
        List<Element> both = inTextOrder(any);
        var names = both.stream()
                .flatMap(mark -> sight.seriesName(mark).stream())
                .distinct()
                .toList();
        if (names.size() < 2) {
            return Drop.NO_DESCRIPTION;
        }
        Overlap pair = clearest(meetings);
        Optional<Drop> flaw = Cue.flaw(sight, pair);
        if (flaw.isPresent()) {
            return flaw.get();
        }
        String[] phrases = IntStream.range(0, 2)
                .mapToObj(i -> "the " + Words.quoted(names.get(i)) + " " + Words.seriesNoun(both.get(i)))
                .toArray(String[]::new);
        return new Verdict.Kept(
                wordings.word("visibility", dice.of(Pairs.seriesKey(pair)), phrases),
                names,
                List.of(shown(sight, pair, sight.seriesName(pair.front()).orElseThrow(), View.PLAIN)));
    }

    /** Two series that trade depths wherever they meet. Their names point them out, so there is no ring. */
    private Verdict twins(List<Overlap> meetings) {
        Verdict asItIs = named(meetings);
        if (!(asItIs instanceof Verdict.Kept kept)) {
            return asItIs;
        }
        Overlap any = meetings.get(0);
        var swap = new Swap(
                ids(contactsOf(any).map(Overlap::front)), ids(contactsOf(any).map(Overlap::rear)));
        return withTwin(kept, new View(null, swap, null), meetings);
    }

    /** Two bubbles or points, with a ring around them. */
    private Verdict twins(Overlap pair) {
        Optional<Drop> flaw = Cue.flaw(sight, pair);
        if (flaw.isPresent()) {
            return flaw.get();
        }
        List<String> names = frontAndRear(pair);
        if (names.size() < 2) {
            return Drop.NO_DESCRIPTION;
        }
        Ring ring = new Rings(sight, dice).around(pair).orElse(null);
        if (ring == null) {
            return Drop.NO_ROOM_FOR_RING;
        }
        var asItIs = new Verdict.Kept(
                wordings.word(
                        "visibility-ring", dice.of(Pairs.key(pair)), Words.seriesNoun(pair.front()), ring.phrase()),
                names,
                List.of(shown(sight, pair, names.get(0), new View(null, null, ring))));
        var swap = new Swap(List.of(pair.front().id()), List.of(pair.rear().id()));
        return withTwin(asItIs, new View(null, swap, ring), List.of(pair));
    }

    private Verdict withTwin(Verdict.Kept asItIs, View view, List<Overlap> meetings) {
        Optional<Drawing> swapped = requireNonNull(view.swap()).of(sight.drawing);
        if (swapped.isEmpty()) {
            return Drop.SWAP_ALTERS_THIRD;
        }
        var other = new Sight(sight.scene, swapped.get());
        // Both images are judged on one overlap, so that a sweep over its size keeps or drops the set whole.
        Verdict.Shown first = asItIs.images().get(0);
        Overlap pair = clearest(meetings);
        var reversed = new Overlap(/* front= */ pair.rear(), /* rear= */ pair.front(), pair.pixels(), pair.ratio());
        Optional<Drop> flaw = Cue.flaw(other, reversed);
        if (flaw.isPresent()) {
            return flaw.get();
        }
        String answer = asItIs.choices().get(1 - asItIs.choices().indexOf(first.answer()));
        return new Verdict.Kept(
                asItIs.worded(), asItIs.choices(), List.of(first, shown(other, reversed, answer, view)));
    }

    private Verdict.Shown shown(Sight seen, Overlap pair, String answer, View view) {
        var fact = new Fact(name(), pair.front(), pair.rear(), Pairs.relation(pair), Cue.of(seen, pair));
        return new Verdict.Shown(answer, fact, view, view.finish(sight.drawing));
    }

    /** The largest overlap that reveals the order, or else the largest. */
    private Overlap clearest(List<Overlap> meetings) {
        var bySize = meetings.stream()
                .sorted(Comparator.comparingInt(Overlap::pixels).reversed())
                .toList();
        return bySize.stream()
                .limit(MEETINGS_TRIED)
                .filter(pair -> Cue.flaw(sight, pair).isEmpty())
                .findFirst()
                .orElse(bySize.get(0));
    }

    /** The choices for a ringed pair: their series where these differ, and otherwise their places. */
    private List<String> frontAndRear(Overlap pair) {
        if (!Pairs.sameSeries(pair)) {
            return Stream.of(pair.front(), pair.rear())
                    .flatMap(mark -> sight.seriesName(mark).stream())
                    .distinct()
                    .toList();
        }
        Xy front = sight.bounds(pair.front()).centre();
        Xy rear = sight.bounds(pair.rear()).centre();
        boolean sideways = Math.abs(front.x() - rear.x()) >= Math.abs(front.y() - rear.y());
        double offset = sideways ? front.x() - rear.x() : front.y() - rear.y();
        List<String> places = sideways ? List.of("Left", "Right") : List.of("Upper", "Lower");
        return Math.abs(offset) < LEAST_OFFSET
                ? List.of()
                : offset < 0 ? places : List.of(places.get(1), places.get(0));
    }

    /** Whether two 3D bars are in neighbouring rows. Across another row, they meet only in a sliver. */
    private boolean standTogether(Overlap pair) {
        List<String> rows = sight.scene.series().stream().map(Series::id).toList();
        return Math.abs(rows.indexOf(pair.front().series())
                        - rows.indexOf(pair.rear().series()))
                <= 1;
    }

    /** Whether each of the pair has a name of its own in the chart. */
    private boolean namedAlone(Overlap pair) {
        return ownName(pair.front()).isPresent() && ownName(pair.rear()).isPresent();
    }

    private Optional<String> ownName(Element mark) {
        if (mark.kind() == Kind.BAR_3D) {
            return mark.bindings().stream()
                    .map(binding -> sight.element(binding.partner()))
                    .filter(label -> label.layer() == Layer.REFERENCE && label.series() == null)
                    .findFirst()
                    .flatMap(label -> sight.seriesName(mark).map(name -> name + " at " + label.words()));
        }
        return mark.partners(Relation.MARK_LABEL).stream()
                .map(sight::element)
                .filter(label -> requireNonNull(label.datum()).index() != Datum.ALL && sight.visible(label))
                .map(Element::words)
                .findFirst();
    }

    private Stream<List<Overlap>> bySeries(Predicate<Overlap> which) {
        return Turns.groups(pairs.stream().filter(which).toList(), Pairs::seriesKey, dice).stream();
    }

    /** Everywhere that the two series of a pair touch. */
    private Stream<Overlap> contactsOf(Overlap pair) {
        return contacts.stream()
                .filter(other ->
                        Pairs.relation(other) != null && Pairs.seriesKey(other).equals(Pairs.seriesKey(pair)));
    }

    /** The pair in an order that owes nothing to which is in front. */
    private List<Element> inTextOrder(Overlap pair) {
        return Turns.byLot(List.of(pair.front(), pair.rear()), Element::id, dice.of("text order"));
    }

    private List<String> ids(Stream<Element> marks) {
        return marks.sorted(Comparator.comparingInt(sight::order))
                .map(Element::id)
                .distinct()
                .toList();
    }
}
