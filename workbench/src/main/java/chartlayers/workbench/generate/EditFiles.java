package chartlayers.workbench.generate;

import chartlayers.analyses.store.EditRow;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.edits.Edit;
import chartlayers.scenes.edits.EditSampler;
import chartlayers.scenes.raster.Raster;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns a chart's edits into PNG files and rows. */
final class EditFiles {
    /** The edits that were kept, and how many others were dropped for each reason. */
    record Made(List<EditRow> rows, int candidates, Map<String, Integer> drops) {}

    private final Chart chart;
    private final ChartFiles files;

    private EditFiles(Chart chart, ChartFiles files) {
        this.chart = chart;
        this.files = files;
    }

    static Made of(Chart chart, Scene scene, Drawing drawing, Raster input, ChartFiles files) {
        var writer = new EditFiles(chart, files);
        var rows = new ArrayList<EditRow>();
        var drops = new TreeMap<String, Integer>();
        EditSampler.sample(scene, drawing, input, chart.dice(), sampled -> rows.add(writer.row(sampled)))
                .forEach((reason, count) -> drops.put(reason.toString(), count));
        int dropped = drops.values().stream().mapToInt(count -> count).sum();
        return new Made(rows, rows.size() + dropped, drops);
    }

    private EditRow row(EditSampler.Sampled sampled) {
        Edit edit = sampled.edit();
        Edit.Counts counts = edit.counts();
        String original = (sampled.number() < 10 ? "e0" : "e") + sampled.number();
        String name = sampled.matched() ? original + "-matched" : original;
        return new EditRow(
                id(name),
                chart.id(),
                chart.split(),
                chart.paradigm(),
                edit.family().toString(),
                edit.subtype().category().toString(),
                edit.subtype().toString(),
                edit.instruction(),
                sampled.matched() ? write(name + "-input", edit.input()) : files.image(),
                write(name, edit.reference()),
                sampled.variant(),
                edit.targets(),
                edit.elementClass(),
                counts.changedPixels(),
                counts.activePixels(),
                counts.reorders(),
                counts.targetActive(),
                counts.overlapActive(),
                counts.partnerActive(),
                writeIfAny(name + "-order-decoy", edit.orderDecoy()),
                edit.targetInFront(),
                writeIfAny(name + "-binding-decoy", edit.bindingDecoy()),
                sampled.matched() ? id(original) : null,
                edit.ocr(),
                edit.text(),
                chart.heldOut());
    }

    private String id(String name) {
        return chart.id() + "-" + name;
    }

    private String write(String name, Raster image) {
        return files.write("edits/" + name + ".png", image);
    }

    private @Nullable String writeIfAny(String name, @Nullable Raster image) {
        return image == null ? null : write(name, image);
    }
}
