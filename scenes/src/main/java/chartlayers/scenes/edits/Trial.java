package chartlayers.scenes.edits;

import static java.util.Objects.requireNonNull;

import chartlayers.scenes.InputException;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.edits.Page.Piece;
import chartlayers.scenes.raster.Raster;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A candidate that has been drawn and has passed every test. */
final class Trial {
    private final Source chart;
    private final Plan plan;
    private final Page after;
    private final Routes routes;
    final Edit edit;

    private Trial(Source chart, Plan plan, Picture input, Page after, String preface) {
        this.chart = chart;
        this.plan = plan;
        this.after = after;
        Page before = input.page();
        Picture reference = input.revised(after);
        var difference = Difference.of(input.raster(), reference.raster());
        Screening.painted(plan.subtype(), before, after, difference);
        routes = new Routes(before, after, plan.targets(), chart.overlaps);
        List<Piece> targets = Stream.concat(
                        before.where(plan.targets()).stream(),
                        after.where(plan.targets()).stream().filter(piece -> before.find(piece.id()) == null))
                .toList();
        Optional<Routes.Contact> pair = routes.pair();
        Raster orderDecoy = decoy(pair.map(routes::wrongOrder), reference);
        String words = plan.subtype().category() == Subtype.Category.TEXT ? soleText(before, after) : null;
        edit = new Edit(
                preface + plan.instruction() + Shades.of(plan.subtype(), before, after) + newOrders(),
                plan.subtype(),
                plan.after(),
                input.raster(),
                reference.raster(),
                targets.stream().map(Piece::id).toList(),
                elementClass(targets),
                routes.counts(difference),
                orderDecoy,
                orderDecoy == null ? null : pair.orElseThrow().targetInFront(),
                decoy(routes.stalePartners(), reference),
                words == null ? null : words.equals(targets.get(0).element.words()) ? "kept" : "changed",
                words);
    }

    /** Draws a candidate, or throws {@link Drop.Refusal}. */
    static Trial of(Source chart, Plan plan) {
        if (!plan.after().inRange()) {
            throw Drop.OUT_OF_RANGE.because("a value would leave the range of its axis, colorbar or size legend");
        }
        if (plan.after().width() != chart.scene.width() || plan.after().height() != chart.scene.height()) {
            throw new InputException("an edit cannot change the size of the image");
        }
        Page after = chart.page.revised(plan.after().drawing());
        if (after.drawing.equals(chart.page.drawing)) {
            throw Drop.NO_CHANGE.because("it changes no pixel");
        }
        Screening.drawn(chart, after);
        return new Trial(chart, plan, chart.picture, after, "");
    }

    /** Whether its instruction would still say all that is needed with its overlaps or its partners gone. */
    boolean isMatchable() {
        boolean related = edit.family() == EditFamily.VISIBILITY || edit.family() == EditFamily.BINDING;
        Subtype subtype = plan.subtype();
        // A pie's or a heatmap's values cannot be read once its labels or its colorbar are gone.
        boolean readOnAxis = !chart.page.has(Plan.kinds(Kind.PIE_WEDGE, Kind.CELL));
        return related
                && subtype != Subtype.REMOVE_SERIES
                && subtype != Subtype.COLORMAP
                && (subtype.category() == Subtype.Category.VISUAL
                        || (subtype.category() == Subtype.Category.DATA && readOnAxis));
    }

    /** The same edit on the same chart without what its marks overlap, or without the partners that follow them. */
    Edit matched() {
        Predicate<Element> gone = edit.family() == EditFamily.BINDING ? routes.changedPartners() : overlapped();
        Picture input = chart.picture.revised(chart.page.drawing.filter(gone.negate()));
        Page without = after.revised(after.drawing.filter(gone.negate()));
        Edit matched = new Trial(chart, plan, input, without, introduction(input.page())).edit;
        if (matched.family() == edit.family()) {
            throw Drop.UNMATCHED.because("it is still a " + edit.family() + " edit");
        }
        return matched;
    }

    /**
     * What the marks overlap, with the labels of those things. Bars and bins go as whole series, since half a histogram
     * is no chart. A name on the target stays, since the instruction may use it.
     */
    private Predicate<Element> overlapped() {
        List<Element> others = routes.overlapped();
        Set<Datum> whole = others.stream()
                .filter(Plan.kinds(Kind.BAR, Kind.BIN))
                .map(other -> requireNonNull(other.datum()).whole())
                .collect(Collectors.toSet());
        var kin = chart.page.drawing.of(Layer.DATA).stream()
                .filter(mark -> whole.contains(requireNonNull(mark.datum()).whole()));
        var gone = new HashSet<String>();
        Stream.concat(others.stream(), kin).forEach(other -> {
            gone.add(other.id());
            Stream.of(Relation.DATA_LABEL, Relation.MARK_LABEL, Relation.CALLOUT)
                    .map(other::partners)
                    .forEach(gone::addAll);
        });
        chart.page
                .where(plan.targets())
                .forEach(target -> target.element.partners(Relation.MARK_LABEL).forEach(gone::remove));
        return element -> gone.contains(element.id()) && !element.kind().inLegend();
    }

    /** An editor can keep only an order that it has seen, so it is told any other. */
    private String newOrders() {
        return routes.newPairs(chart.overlaps).stream()
                .filter(unused -> plan.subtype() != Subtype.CUSTOM)
                .map(pair -> " Where they meet, draw " + called(pair.target(), pair.other())
                        + (pair.targetInFront() ? " in front of " : " behind ") + called(pair.other(), pair.target())
                        + ".")
                .distinct()
                .collect(Collectors.joining());
    }

    private String called(Piece mark, Piece beside) {
        String series = requireNonNull(mark.element.series());
        return series.equals(beside.element.series())
                ? mark.element.phrase()
                : Subject.everywhere(chart, series).phrase();
    }

    /** With the legend gone, a series that the instruction names has to be pointed out by its colour. */
    private String introduction(Page before) {
        return chart.page.where(plan.targets()).stream()
                .flatMap(target -> target.element.partners(Relation.LEGEND).stream())
                .distinct()
                .filter(entry -> before.find(entry) == null)
                .map(entry -> chart.scene.series(
                        requireNonNull(chart.page.drawing.element(entry).series())))
                .map(series -> Words.quoted(series.name()) + " is drawn in "
                        + Words.colour(chart.scene.colourOf(series.id())) + ". ")
                .collect(Collectors.joining());
    }

    private static @Nullable Raster decoy(Optional<Drawing> wrong, Picture reference) {
        return wrong.map(drawing -> reference.revised(drawing).raster())
                .filter(decoy -> DecoyMask.tellsApart(reference.raster(), decoy))
                .orElse(null);
    }

    /** The words of the one text that differs, or null if several do, which no single reading would cover. */
    private static @Nullable String soleText(Page before, Page after) {
        List<Piece> changed = after.differingFrom(before);
        return changed.size() == 1 && changed.get(0).element.text() != null
                ? changed.get(0).element.words()
                : null;
    }

    /** A box plot's edit goes by its body, though its whiskers come first. */
    private static String elementClass(List<Piece> targets) {
        List<Kind> kinds = targets.stream().map(Piece::kind).toList();
        return kinds.isEmpty()
                ? "background"
                : (kinds.contains(Kind.BOX_BODY) ? Kind.BOX_BODY : kinds.get(0)).toString();
    }
}
