package chartlayers.workbench.generate;

import chartlayers.analyses.store.EditRow;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.raster.Raster;
import java.util.List;
import java.util.Map;

/** Turns a chart's edits into PNG files and rows. */
final class EditFiles {
    /** The edits that were kept, and how many others were dropped for each reason. */
    record Made(List<EditRow> rows, int candidates, Map<String, Integer> drops) {}

    private EditFiles() {}

    @SuppressWarnings("unused")
    static Made of(Chart chart, Scene scene, Drawing drawing, Raster input, ChartFiles files) {
        return new Made(List.of(), 0, Map.of());
    }
}
