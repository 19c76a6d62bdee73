package chartlayers.analyses.scoring;

import chartlayers.analyses.images.Resampling;
import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.ContactSheet;
import chartlayers.scenes.raster.Raster;
import java.util.LinkedHashMap;

/** Shows where a prediction went right and wrong. */
final class EditPicture {
    /** The middle of the tolerances that the scores average over. */
    static final int TOLERANCE = 5;

    // Told apart with any kind of colour vision.
    static final Colour RIGHTLY_CHANGED = Colour.of("#009e73");
    static final Colour MISSED = Colour.of("#f0b400");
    static final Colour WRONGLY_CHANGED = Colour.of("#b0187c");

    private static final int PANEL_WIDTH = 512;

    private EditPicture() {}

    static Raster map(ScoredEdit edit, int tolerance) {
        int[] input = edit.input().pixels();
        int[] reference = edit.reference().pixels();
        int[] prediction = edit.prediction().pixels();
        int[] map = new int[input.length];
        for (int i = 0; i < map.length; i++) {
            boolean right = Agreement.level(reference[i], prediction[i]) <= tolerance;
            if (input[i] != reference[i]) {
                map[i] = (right ? RIGHTLY_CHANGED : MISSED).argb();
            } else {
                map[i] = right ? faint(reference[i], reference[0]) : WRONGLY_CHANGED.argb();
            }
        }
        return new Raster(edit.input().width(), edit.input().height(), map);
    }

    /** A light grey for whatever stands out from the background, on dark charts too. */
    private static int faint(int pixel, int background) {
        return 0xff000000 | 0x010101 * (255 - Crop.contrast(pixel, background) / 5);
    }

    static Raster of(ScoredEdit edit) {
        var panels = new LinkedHashMap<String, Raster>();
        panels.put("Input", edit.input());
        panels.put("Reference", edit.reference());
        panels.put("Prediction", edit.prediction());
        panels.put("Green rightly changed, amber missed, purple wrongly changed", edit.map());
        int height =
                Math.max(1, edit.input().height() * PANEL_WIDTH / edit.input().width());
        panels.replaceAll((heading, panel) -> Resampling.LANCZOS.resize(panel, PANEL_WIDTH, height));
        return ContactSheet.of(panels, 2, 1);
    }
}
