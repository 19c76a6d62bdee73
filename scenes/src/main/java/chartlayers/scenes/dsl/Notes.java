package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Xy;
import java.util.List;
import java.util.function.Supplier;

/** Free notes, each in the emptiest part of a plot area. */
final class Notes {
    private static final double WIDEST = 250;

    private Notes() {}

    static void draw(Sketch sketch) {
        Lettering lettering = sketch.theme.quiet(0).styled(false, true);
        double room = sketch.layout.facets().get(0).area().width() - 2 * Spots.INSET;
        int number = 0;
        for (Remark remark : sketch.scene.remarks()) {
            if (remark.kind() == Kind.NOTE) {
                String id = Kind.NOTE + "/" + ++number;
                String words = lettering.wrapped(remark.words(), Math.min(WIDEST, room));
                Supplier<List<Box>> choices = () -> sketch.layout.facets().stream()
                        .flatMap(place ->
                                Spots.anywhere(place.area(), lettering.width(words), lettering.height(words) + 3)
                                        .stream())
                        .toList();
                sketch.spot(id, new Xy(0, 0), choices)
                        .ifPresent(spot -> sketch.write(
                                id, Kind.NOTE, "note", lettering.at(words, spot, Align.START, Align.START)));
            }
        }
    }
}
