package chartlayers.scenes.dsl;

import chartlayers.scenes.Json;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Dash;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Typeface;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chart's colours, fonts and furniture. The bundled ones are in {@code resources/scenes/themes.json}.
 *
 * @param pane the plot area's own colour, if it has one
 * @param ink the colour of titles and labels
 * @param muted the colour of lesser text
 * @param size of tick labels, in pixels; other text is in proportion
 * @param palette the series' colours, in turn
 * @param ramp a heatmap's colours, from low to high
 * @param barWidth the share of a category that its bars fill
 */
public record Theme(
        String name,
        Colour background,
        @Nullable Colour pane,
        Colour ink,
        Colour muted,
        Colour gridColour,
        Colour axisColour,
        Typeface typeface,
        Typeface titleTypeface,
        double size,
        boolean titleBold,
        Align titleAlign,
        List<Colour> palette,
        List<Colour> ramp,
        Grid grid,
        Dash gridDash,
        Frame frame,
        boolean legendFrame,
        double barWidth) {
    /** Which grid lines there are. */
    public enum Grid {
        NONE,
        /** Those of the y axis. */
        VALUES,
        BOTH
    }

    /** Which lines bound the plot area. */
    public enum Frame {
        NONE,
        BASELINE,
        AXES,
        BOX
    }

    /** The bundled themes. */
    public static final List<Theme> ALL = List.of(Json.resource("scenes/themes.json", Theme[].class));

    /** That of a chart which has chosen none. It looks like the first. */
    public static final Theme DEFAULT = Copy.with(ALL.get(0), "name", "default");

    public Theme {
        palette = List.copyOf(palette);
        ramp = List.copyOf(ramp);
        Stage.within("the theme's text size", size, 4, 100);
        Stage.within("the theme's bar width", barWidth, 0.05, 1);
        if (palette.isEmpty() || ramp.size() < 2) {
            throw Stage.SCENE.mistake("a theme needs a colour in its palette and two in its ramp");
        }
    }

    /** The names of the bundled themes. */
    public static List<String> names() {
        return ALL.stream().map(Theme::name).toList();
    }

    /** A bundled theme. */
    public static Theme named(String name) {
        return NearMiss.find("theme", name, ALL, Theme::name);
    }

    public Theme background(Colour colour) {
        return Copy.with(this, "background", colour);
    }

    public Theme pane(@Nullable Colour colour) {
        return Copy.with(this, "pane", colour);
    }

    public Theme gridColour(Colour colour) {
        return Copy.with(this, "gridColour", colour);
    }

    public Theme axisColour(Colour colour) {
        return Copy.with(this, "axisColour", colour);
    }

    /** With one typeface for all text. */
    public Theme typeface(Typeface all) {
        return Copy.with(Copy.with(this, "typeface", all), "titleTypeface", all);
    }

    public Theme size(double pixels) {
        return Copy.with(this, "size", pixels);
    }

    public Theme titleAlign(Align align) {
        return Copy.with(this, "titleAlign", align);
    }

    public Theme palette(List<Colour> colours) {
        return Copy.with(this, "palette", colours);
    }

    public Theme ramp(List<Colour> colours) {
        return Copy.with(this, "ramp", colours);
    }

    public Theme grid(Grid lines) {
        return Copy.with(this, "grid", lines);
    }

    public Theme gridDash(Dash pattern) {
        return Copy.with(this, "gridDash", pattern);
    }

    public Theme frame(Frame lines) {
        return Copy.with(this, "frame", lines);
    }

    public Theme legendFrame(boolean framed) {
        return Copy.with(this, "legendFrame", framed);
    }

    public Theme barWidth(double share) {
        return Copy.with(this, "barWidth", share);
    }

    /** The colour that marks stand on. */
    public Colour ground() {
        return pane == null ? background : pane;
    }

    @Override
    public String toString() {
        return name;
    }

    /** The palette's colour for a series; past its end, the same colours in other shades. */
    Colour colour(int turn) {
        Colour colour = palette.get(turn % palette.size());
        int round = turn / palette.size();
        double shift = 0.9 * round / (round + 1.0);
        return round % 2 == 0 ? colour.darker(shift * 0.7) : colour.lighter(shift);
    }

    /** Plain text, larger than tick labels by some pixels. */
    Lettering text(double larger) {
        return new Lettering(typeface, size + larger, false, false, ink);
    }

    Lettering quiet(double larger) {
        return text(larger).coloured(muted);
    }

    Lettering heading(double scale) {
        return new Lettering(titleTypeface, Math.rint(size * scale), titleBold, false, ink);
    }

    /** Data labels that lie on a colour. On middle tones white reads better than the contrast ratio says. */
    Lettering labelOn(Colour fill) {
        return text(-1).coloured(fill.contrast(Colour.WHITE) >= 3.8 ? Colour.WHITE : new Colour(0x111111));
    }
}
