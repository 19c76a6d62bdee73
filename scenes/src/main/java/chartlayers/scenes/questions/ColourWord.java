package chartlayers.scenes.questions;

import chartlayers.scenes.Slugs;
import chartlayers.scenes.colour.Colour;
import java.awt.Color;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The everyday colour words. Each has a narrow range of hues where anyone would use it, and a wide one where someone
 * might. A mark is called by a word only if it is in the narrow range and no other series is in the wide one.
 */
enum ColourWord {
    RED(-8, 8, -35, 24, 0.5, 0.55),
    ORANGE(22, 38, 5, 52, 0.5, 0.8),
    YELLOW(46, 60, 33, 78, 0.45, 0.8),
    GREEN(88, 150, 58, 190, 0.28, 0.35),
    BLUE(202, 232, 172, 262, 0.28, 0.35),
    PURPLE(262, 290, 238, 335, 0.25, 0.35),
    PINK(318, 342, 290, 375, 0.25, 0.85);

    /** Below this saturation a colour is grey to everyone. */
    private static final double GREY = 0.08;

    private final double from;
    private final double to;
    private final double wideFrom;
    private final double wideTo;
    private final double saturation;
    private final double brightness;

    ColourWord(double from, double to, double wideFrom, double wideTo, double saturation, double brightness) {
        this.from = from;
        this.to = to;
        this.wideFrom = wideFrom;
        this.wideTo = wideTo;
        this.saturation = saturation;
        this.brightness = brightness;
    }

    /** The word that fits a colour and none of its rivals. */
    static Optional<ColourWord> telling(Colour colour, Collection<Colour> rivals) {
        return Stream.of(values())
                .filter(word -> word.surely(colour) && rivals.stream().noneMatch(word::possibly))
                .findFirst();
    }

    @Override
    public String toString() {
        return Slugs.of(this);
    }

    private boolean surely(Colour colour) {
        float[] hsb = hsb(colour);
        return within(hsb[0], from, to) && hsb[1] >= saturation && hsb[2] >= brightness;
    }

    private boolean possibly(Colour colour) {
        float[] hsb = hsb(colour);
        return within(hsb[0], wideFrom, wideTo) && hsb[1] >= GREY;
    }

    private static boolean within(float turns, double from, double to) {
        return (360 * turns - from + 720) % 360 <= to - from;
    }

    private static float[] hsb(Colour colour) {
        return Color.RGBtoHSB(colour.rgb() >> 16, colour.rgb() >> 8 & 0xff, colour.rgb() & 0xff, null);
    }
}
