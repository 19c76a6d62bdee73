package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.drawing.Binding;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Overlap;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.edits.Page.Piece;
import chartlayers.scenes.raster.Support;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the recorded relations say of an edit's marks: what they overlap, and what is bound to them. */
final class Routes {
    /** An edited mark and something else that shares pixels with it. */
    record Contact(Piece target, Piece other, int pixels) {
        boolean targetInFront() {
            return target.order > other.order;
        }
    }

    private static final Set<Kind> COLORBAR =
            EnumSet.of(Kind.COLORBAR, Kind.COLORBAR_TICK, Kind.COLORBAR_LABEL, Kind.COLORBAR_TITLE);
    private static final Set<Kind> SIZE_LEGEND =
            EnumSet.of(Kind.SIZE_LEGEND, Kind.SIZE_LEGEND_LABEL, Kind.SIZE_LEGEND_TITLE);
    private static final Set<Kind> LEGEND =
            Stream.of(Kind.values()).filter(Kind::inLegend).collect(Collectors.toSet());
    private static final Set<Relation> BINDING =
            EnumSet.of(Relation.LEGEND, Relation.COLORBAR, Relation.SIZE_LEGEND, Relation.DATA_LABEL);

    private final Page before;
    private final Page after;
    private final boolean reorders;
    private final List<Piece> marks;
    private final List<Contact> contactsAfter;
    private final List<Contact> contacts;
    private final List<Piece> partners;

    /** The overlaps are the pairs of the input. */
    Routes(Page before, Page after, Predicate<Element> targets, List<Overlap> overlaps) {
        this.before = before;
        this.after = after;
        Predicate<Element> edited = targets.and(element -> element.layer() == Layer.DATA);
        reorders = overlaps.stream().anyMatch(this::isReversed);
        marks = inBoth(edited);
        contactsAfter = reorders ? List.of() : contacts(after, edited);
        contacts = reorders
                ? List.of()
                : Stream.concat(contactsAfter.stream(), contacts(before, edited).stream())
                        .toList();
        partners = partners();
    }

    Edit.Counts counts(Difference difference) {
        Support active = difference.active();
        return new Edit.Counts(
                difference.changed(),
                active.size(),
                reorders,
                marks.isEmpty() ? null : Page.support(marks.stream()).shared(active),
                largest(contacts)
                        .map(contact -> contact.target
                                .support()
                                .and(contact.other.support())
                                .shared(active))
                        .orElse(null),
                partners.isEmpty() ? null : Page.support(partners.stream()).shared(active));
    }

    /** The largest overlap that the reference shows. */
    Optional<Contact> pair() {
        return largest(contactsAfter);
    }

    /** The overlaps of marks that the edit brings about, in an order that nothing in the input shows. */
    List<Contact> newPairs(List<Overlap> overlaps) {
        Set<Set<String>> shown = overlaps.stream()
                .map(pair -> ordered(pair.front(), pair.rear()))
                .collect(Collectors.toSet());
        return contactsAfter.stream()
                .filter(contact -> contact.other.isMark() && contact.other.kind() != Kind.BAR_3D)
                .filter(contact -> !shown.contains(ordered(contact.target.element, contact.other.element)))
                .toList();
    }

    /** The reference with the target just on the wrong side of the other, and all else in its order. */
    Drawing wrongOrder(Contact pair) {
        var elements = new ArrayList<>(after.drawing.elements());
        elements.add(pair.other.order, elements.remove(pair.target.order));
        return after.drawing.with(elements);
    }

    /** The reference with the partners as the input has them, if the edit changes any. */
    Optional<Drawing> stalePartners() {
        Predicate<Element> stale = changedPartners();
        if (!before.has(stale) && !after.has(stale)) {
            return Optional.empty();
        }
        var elements = Stream.concat(
                after.drawing.elements().stream().filter(stale.negate()),
                before.drawing.elements().stream().filter(stale));
        return Optional.of(after.drawing.with(elements.toList()));
    }

    /** The partners that the edit changes: single data labels, but a legend or a colorbar whole. */
    Predicate<Element> changedPartners() {
        var ids = new HashSet<String>();
        var kinds = EnumSet.noneOf(Kind.class);
        for (Piece partner : partners) {
            if (!partner.looksLike(before.find(partner.id())) || !partner.looksLike(after.find(partner.id()))) {
                ids.add(partner.id());
                Stream.of(LEGEND, COLORBAR, SIZE_LEGEND)
                        .filter(group -> group.contains(partner.kind()))
                        .forEach(kinds::addAll);
            }
        }
        return element -> ids.contains(element.id()) || kinds.contains(element.kind());
    }

    /** Everything that the edited marks overlap, before or after. */
    List<Element> overlapped() {
        return contacts.stream().map(contact -> contact.other.element).toList();
    }

    /** Two series have one order wherever they meet, but within a series each pair has its own. */
    private static Set<String> ordered(Element one, Element other) {
        return Objects.equals(one.series(), other.series())
                ? Set.of(one.id(), other.id())
                : Set.of(requireNonNull(one.series()), requireNonNull(other.series()));
    }

    private boolean isReversed(Overlap pair) {
        Piece front = after.find(pair.front().id());
        Piece rear = after.find(pair.rear().id());
        return front != null && rear != null && front.order < rear.order;
    }

    private List<Piece> inBoth(Predicate<Element> test) {
        return Stream.concat(before.where(test).stream(), after.where(test).stream())
                .toList();
    }

    /** A mark is bound to its legend entry's words, but it is the symbol beside them that follows its looks. */
    private List<Piece> partners() {
        var ids = new HashSet<String>();
        var series = new HashSet<String>();
        var kinds = EnumSet.noneOf(Kind.class);
        for (Piece mark : marks) {
            for (Binding binding : mark.element.bindings()) {
                if (BINDING.contains(binding.relation())) {
                    ids.add(binding.partner());
                }
                switch (binding.relation()) {
                    case LEGEND -> series.add(requireNonNull(mark.element.series()));
                    case COLORBAR -> kinds.addAll(COLORBAR);
                    case SIZE_LEGEND -> kinds.addAll(SIZE_LEGEND);
                    default -> {}
                }
            }
        }
        return inBoth(element -> ids.contains(element.id())
                || kinds.contains(element.kind())
                || (element.kind() == Kind.LEGEND_SYMBOL && series.contains(element.series())));
    }

    private static List<Contact> contacts(Page page, Predicate<Element> edited) {
        var contacts = new ArrayList<Contact>();
        for (Piece target : page.where(edited)) {
            for (Piece other : page.near(target.bounds())) {
                boolean pair =
                        other.isMark() && Overlap.canPair(target.element, other.element) && !edited.test(other.element);
                if (pair || other.element.layer() == Layer.TEXT || other.element.layer() == Layer.DEPENDENT) {
                    var contact = new Contact(target, other, target.support().shared(other.support()));
                    if (contact.pixels >= EditFamily.MIN_OVERLAP && (!pair || overlaps(contact))) {
                        contacts.add(contact);
                    }
                }
            }
        }
        return contacts;
    }

    private static boolean overlaps(Contact contact) {
        return Overlap.Threshold.DEFAULT.admits(contact.pixels, contact.target.support(), contact.other.support());
    }

    private static Optional<Contact> largest(List<Contact> contacts) {
        return contacts.stream().max(Comparator.comparingInt(Contact::pixels));
    }
}
