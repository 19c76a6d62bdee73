package chartlayers.scenes.edits;

import chartlayers.scenes.Json;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.colour.Lab;
import chartlayers.scenes.colour.NamedColour;
import chartlayers.scenes.dsl.Theme;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The colours and words that sampled edits draw on, from {@code resources/scenes/edits.json}.
 *
 * @param lightGrounds backgrounds for light themes
 * @param darkGrounds and for dark ones
 * @param ramps colormaps, as names of colours from low to high
 * @param rewordings new words by class of element; {@code %s} stands for the old ones
 * @param names for series and categories
 */
record Stock(
        List<NamedColour> lightGrounds,
        List<NamedColour> darkGrounds,
        List<List<String>> ramps,
        Map<String, List<String>> rewordings,
        List<String> names) {
    static final Stock ALL = Json.resource("scenes/edits.json", Stock.class);

    /** The backgrounds on which a theme's text still reads. */
    static List<Colour> grounds(Theme theme) {
        return (theme.background().dark() ? ALL.darkGrounds : ALL.lightGrounds)
                .stream().map(NamedColour::colour).toList();
    }

    static Stream<List<Colour>> colormaps() {
        return ALL.ramps.stream()
                .map(ramp -> ramp.stream()
                        .map(name -> NearMiss.find("colour", name, named().toList(), NamedColour::name)
                                .colour())
                        .toList());
    }

    /** The nearest name. Grounds have their own, or every pale tint would be called white. */
    static String nameOf(Colour colour) {
        return named().filter(each -> each.colour().equals(colour))
                .map(NamedColour::name)
                .findFirst()
                .orElseGet(() -> shadeName(colour));
    }

    /** Greys go by their lightness, since the nearest names to most are white and black. */
    private static String shadeName(Colour colour) {
        Lab lab = Lab.of(colour.rgb());
        if (Math.hypot(lab.a(), lab.b()) > 12) {
            return colour.name();
        }
        return lab.l() > 97
                ? "white"
                : lab.l() > 70 ? "light grey" : lab.l() > 40 ? "grey" : lab.l() > 14 ? "dark grey" : "black";
    }

    private static Stream<NamedColour> named() {
        return Stream.of(NamedColour.ALL, ALL.lightGrounds, ALL.darkGrounds).flatMap(List::stream);
    }
}
