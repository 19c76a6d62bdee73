package chartlayers.scenes.edits;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.edits.Page.Piece;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Colours that a chart derives from its marks' own, such as outlines and the labels on them. An editor cannot know
 * how, so the instruction says what becomes of them.
 */
final class Shades {
    private Shades() {}

    /** Sentences to follow an instruction, each after a space. */
    static String of(Subtype subtype, Page before, Page after) {
        var shades = new LinkedHashMap<String, Set<Colour>>();
        for (Piece piece : subtype == Subtype.TEXT_COLOR || subtype == Subtype.CUSTOM
                ? List.<Piece>of()
                : after.differingFrom(before)) {
            Piece old = before.find(piece.id());
            String part = part(piece, subtype);
            if (old != null && !part.isEmpty() && !shade(piece).equals(shade(old))) {
                shades.computeIfAbsent(part, unused -> new LinkedHashSet<>()).add(shade(piece));
            }
        }
        var sentences = new StringBuilder();
        shades.forEach((part, colours) -> sentences.append(' ').append(sentence(part, colours, subtype)));
        return sentences.toString();
    }

    private static String sentence(String part, Set<Colour> colours, Subtype subtype) {
        if (part.equals("label text") && (colours.size() > 1 || !subtype.recoloursMarks())) {
            return "Label text on a mark is white on a dark fill and black on a light one.";
        }
        return "Make the " + part + " "
                + String.join(" or ", colours.stream().map(Shades::named).toList()) + ".";
    }

    private static String part(Piece piece, Subtype subtype) {
        if (piece.kind() == Kind.DATA_LABEL || piece.kind() == Kind.MARK_LABEL) {
            return "label text";
        } else if (piece.kind() == Kind.MEDIAN) {
            return "median line";
        } else if (!piece.isMark() || !subtype.recoloursMarks()) {
            return "";
        }
        return switch (piece.kind()) {
            case FITTED_LINE -> "fitted line";
            case BOX_BODY, WHISKER, CAP, OUTLIER -> isEdged(piece) ? "outline, whiskers and any outliers" : "";
            case AREA, RADAR_POLYGON ->
                Stream.of(isEdged(piece) ? "outline" : "", isMarked(piece) ? "markers" : "")
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" and "));
            default -> piece.kind() != Kind.LINE && isEdged(piece) ? "outline" : "";
        };
    }

    private static boolean isEdged(Piece piece) {
        return piece.element.inks().stream().anyMatch(ink -> ink.outline() instanceof Outline.Stroked);
    }

    private static boolean isMarked(Piece piece) {
        return piece.element.inks().stream().anyMatch(ink -> ink.outline() instanceof Outline.Group);
    }

    /** Edges, markers and words are painted last. */
    private static Colour shade(Piece piece) {
        List<Ink> inks = piece.element.inks();
        return inks.get(inks.size() - 1).colour();
    }

    /** A dark orange is nearest in name to brown, which would mislead, so a shade goes by its code. */
    private static String named(Colour colour) {
        return colour.distance(Colour.WHITE) < 10 || colour.distance(Colour.BLACK) < 10
                ? Words.colour(colour)
                : "a matching shade (" + colour.hex() + ")";
    }
}
