package chartlayers.scenes.colour;

import java.util.List;

/** A colour with the everyday name that an instruction gives it. */
public record NamedColour(String name, Colour colour) {
    /** Every named colour. Any two are plainly different. */
    public static final List<NamedColour> ALL = List.of(
            named("blue", 0x2f6fd0),
            named("orange", 0xf28e2b),
            named("green", 0x3a9e4b),
            named("red", 0xd93636),
            named("purple", 0x8e55c4),
            named("brown", 0x8c5a3c),
            named("pink", 0xf28cb8),
            named("grey", 0x8a8a8a),
            named("olive", 0x8a8f23),
            named("cyan", 0x2cc5e0),
            named("teal", 0x14908a),
            named("yellow", 0xf2d03b),
            named("navy", 0x1b2f6b),
            named("magenta", 0xd62fb0),
            named("lime", 0x9bd92f),
            named("maroon", 0x7d1a2c),
            named("black", 0x000000),
            named("white", 0xffffff));

    private static NamedColour named(String name, int rgb) {
        return new NamedColour(name, new Colour(rgb));
    }

    /** Name and code, such as {@code teal (#14908a)}. */
    @Override
    public String toString() {
        return name + " (" + colour.hex() + ")";
    }
}
