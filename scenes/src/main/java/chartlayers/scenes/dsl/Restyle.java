package chartlayers.scenes.dsl;

import static java.util.Objects.requireNonNullElse;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Typeface;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A change to one text element. What is null stays as the theme has it.
 *
 * @param dx pixels to the right
 * @param dy pixels down
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Restyle(
        @Nullable String words,
        @Nullable Typeface typeface,
        @Nullable Double size,
        @Nullable Boolean bold,
        @Nullable Boolean italic,
        @Nullable Colour colour,
        @Nullable Double angle,
        double dx,
        double dy) {
    static final Restyle NONE = new Restyle(null, null, null, null, null, null, null, 0, 0);

    public Restyle {
        Stage.within("a text's size", requireNonNullElse(size, 12.0), 1, 500);
        Stage.within("a text's angle", requireNonNullElse(angle, 0.0), -360, 360);
        Stage.within("a text's move", Math.abs(dx) + Math.abs(dy), 0, 10_000);
    }

    /** With other words; no words at all take the text away. */
    public Restyle words(String others) {
        return Copy.with(this, "words", others);
    }

    public Restyle typeface(Typeface other) {
        return Copy.with(this, "typeface", other);
    }

    public Restyle size(double pixels) {
        return Copy.with(this, "size", pixels);
    }

    public Restyle bold(boolean isBold) {
        return Copy.with(this, "bold", isBold);
    }

    public Restyle italic(boolean isItalic) {
        return Copy.with(this, "italic", isItalic);
    }

    public Restyle colour(Colour other) {
        return Copy.with(this, "colour", other);
    }

    /** Turned to some degrees anticlockwise from level, about its anchor. */
    public Restyle angle(double degrees) {
        return Copy.with(this, "angle", degrees);
    }

    /** Moved further, by pixels to the right and down. */
    public Restyle moved(double right, double down) {
        return Copy.with(Copy.with(this, "dx", dx + right), "dy", dy + down);
    }

    Text apply(Text text) {
        Lettering was = text.lettering();
        var lettering = new Lettering(
                requireNonNullElse(typeface, was.typeface()),
                requireNonNullElse(size, was.size()),
                requireNonNullElse(bold, was.bold()),
                requireNonNullElse(italic, was.italic()),
                requireNonNullElse(colour, was.colour()));
        return lettering
                .at(requireNonNullElse(words, text.words()), text.anchor().plus(dx, dy), text.across(), text.down())
                .turned(requireNonNullElse(angle, text.angle()));
    }
}
