package chartlayers.scenes.colour;

import chartlayers.scenes.InputException;
import chartlayers.scenes.NearMiss;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** An opaque sRGB colour, {@code 0xrrggbb}. Files hold it as {@code "#rrggbb"}. */
public record Colour(int rgb) {
    public static final Colour WHITE = new Colour(0xffffff);
    public static final Colour BLACK = new Colour(0x000000);

    public Colour {
        rgb &= 0xffffff;
    }

    /** The colour with a hex code such as {@code "#4269d0"}, or with a name such as {@code "teal"}. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Colour of(String text) {
        if (text.matches("#\\p{XDigit}{6}")) {
            return new Colour(HexFormat.fromHexDigits(text, 1, 7));
        }
        String name = text.toLowerCase(Locale.ROOT);
        return NamedColour.ALL.stream()
                .filter(named -> named.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InputException("no colour \"" + text + "\"; give #rrggbb or one of "
                        + NearMiss.among(
                                text,
                                NamedColour.ALL.stream().map(NamedColour::name).toList())))
                .colour();
    }

    /** The code, such as {@code #4269d0}. */
    @JsonValue
    public String hex() {
        return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
    }

    /** The name of the nearest named colour, such as {@code blue}. */
    public String name() {
        return NamedColour.ALL.stream()
                .min(Comparator.comparingDouble(named -> distance(named.colour())))
                .orElseThrow()
                .name();
    }

    /** As an opaque pixel of a raster. */
    public int argb() {
        return 0xff000000 | rgb;
    }

    /** The CIE76 distance (ΔE) to another colour. */
    public double distance(Colour other) {
        return Lab.distance(rgb, other.rgb);
    }

    /** What shows when this colour is laid over another at an opacity from 0 to 1. */
    public Colour over(Colour under, double alpha) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            double level = alpha * ((rgb >> shift) & 0xff) + (1 - alpha) * ((under.rgb >> shift) & 0xff);
            mixed |= (int) Math.round(level) << shift;
        }
        return new Colour(mixed);
    }

    /** This colour moved a share of the way to black. */
    public Colour darker(double share) {
        return BLACK.over(this, share);
    }

    /** This colour moved a share of the way to white. */
    public Colour lighter(double share) {
        return WHITE.over(this, share);
    }

    /** Whether white reads better on it than black. */
    public boolean dark() {
        return contrast(WHITE) > contrast(BLACK);
    }

    /** The WCAG contrast ratio with another colour, from 1 to 21. */
    public double contrast(Colour other) {
        double ratio = (luminance() + 0.05) / (other.luminance() + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    /** The colour at a position from 0 to 1 along evenly spaced stops. */
    public static Colour along(List<Colour> stops, double position) {
        double scaled = Math.max(0, Math.min(1, position)) * (stops.size() - 1);
        int below = (int) scaled;
        return stops.get(Math.min(below + 1, stops.size() - 1)).over(stops.get(below), scaled - below);
    }

    private double luminance() {
        double lightness = Lab.of(rgb).l();
        double root = (lightness + 16) / 116;
        return lightness > 8 ? root * root * root : lightness * 27 / 24389;
    }

    @Override
    public String toString() {
        return hex();
    }
}
