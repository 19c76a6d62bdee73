package chartlayers.scenes.edits;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.edits.Page.Piece;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Colours that a chart derives from its marks' own, such as outlines and the labels on them. An editor cannot know
 * how, so the instruction says what becomes of them.
 */
final class Shades {
    private static final String LABELS = "label text";

    private Shades() {}

    /** Sentences to follow an instruction, each after a space. */
    static String of(Subtype subtype, Page before, Page after) {
        var shaded = new LinkedHashMap<String, List<Piece>>();
        for (Piece piece : subtype == Subtype.TEXT_COLOR || subtype == Subtype.CUSTOM
                ? List.<Piece>of()
                : after.differingFrom(before)) {
            Piece old = before.find(piece.id());
            String part = part(piece, subtype);
            if (old != null && !part.isEmpty() && !shade(piece).equals(shade(old))) {
                shaded.computeIfAbsent(part, unused -> new ArrayList<>()).add(piece);
            }
        }
        var sentences = new StringBuilder();
        shaded.forEach((part, pieces) -> sentences.append(' ').append(sentence(part, pieces, subtype)));
        return sentences.toString();
    }

    /** Where only some labels turn, they are quoted if they are few: a middling fill is not plainly dark or light. */
    private static String sentence(String part, List<Piece> pieces, Subtype subtype) {
        Map<Colour, List<Piece>> byColour =
                pieces.stream().collect(Collectors.groupingBy(Shades::shade, LinkedHashMap::new, Collectors.toList()));
        if (!part.equals(LABELS) || (byColour.size() == 1 && subtype.recoloursMarks())) {
            return "Make the " + part + " "
                    + String.join(
                            " or ",
                            byColour.keySet().stream().map(Shades::named).toList()) + ".";
        } else if (pieces.size() > LayoutEdits.MOST_LABELS) {
            return "Label text on a mark is white on a dark fill and black on a light one.";
        }
        return byColour.entrySet().stream()
                .map(group -> (group.getValue().size() == 1 ? "the label " : "the labels ")
                        + Words.list(group.getValue().stream()
                                .map(label -> Words.quoted(label.element.words()))
                                .toList())
                        + " in " + named(group.getKey()))
                .collect(Collectors.joining(", and ", "Print ", "."));
    }

    private static String part(Piece piece, Subtype subtype) {
        if (piece.kind() == Kind.DATA_LABEL || piece.kind() == Kind.MARK_LABEL) {
            return LABELS;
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
