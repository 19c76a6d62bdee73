package chartlayers.scenes.dsl;

import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Xy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Free notes, each in an empty part of a plot area. */
final class Notes {
    private static final double WIDEST = 250;

    /** Far enough from any mark not to be taken for its label. */
    private static final double CLEARANCE = 20;

    private Notes() {}

    static void draw(Sketch sketch) {
        Lettering lettering = sketch.theme.quiet(0).styled(false, true);
        double room = sketch.layout.facets().get(0).area().width() - 2 * Spots.INSET;
        int number = 0;
        for (Remark remark : sketch.scene.remarks()) {
            if (remark.kind() == Kind.NOTE) {
                String id = Kind.NOTE + "/" + ++number;
                String words = lettering.wrapped(remark.words(), Math.min(WIDEST, room));
                sketch.spot(id, new Xy(0, 0), CLEARANCE, () -> choices(sketch.layout, lettering, words, remark.seed()))
                        .ifPresent(spot -> sketch.write(
                                id, Kind.NOTE, "note", lettering.at(words, spot, Align.START, Align.START)));
            }
        }
    }

    private static List<Box> choices(Layout layout, Lettering lettering, String words, @Nullable Long seed) {
        List<Box> choices = layout.facets().stream()
                .flatMap(place ->
                        Spots.anywhere(place.area(), lettering.width(words), lettering.height(words) + 3).stream())
                .toList();
        return seed == null ? choices : new Dice(seed).shuffled("spots", choices);
    }
}
