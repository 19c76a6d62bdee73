package chartlayers.scenes.drawing;

import chartlayers.scenes.raster.Raster;
import java.util.ArrayList;
import java.util.List;

/**
 * A run of consecutive elements of one layer. Laid in order over the background, a drawing's sheets give its picture.
 *
 * @param position its place among the sheets, from 0
 */
public record Sheet(int position, Layer layer, Drawing drawing) {
    /** Its file's name, such as {@code 1-data.png}. */
    public String fileName() {
        return position + "-" + layer + ".png";
    }

    /** Its pixels, transparent where it has none. */
    public Raster raster() {
        return drawing.transparent();
    }

    static List<Sheet> of(Drawing drawing) {
        List<Element> seen =
                drawing.elements().stream().filter(Sheet::leavesInk).toList();
        var sheets = new ArrayList<Sheet>();
        int start = 0;
        for (int end = 1; end <= seen.size(); end++) {
            Layer layer = seen.get(start).layer();
            if (end == seen.size() || seen.get(end).layer() != layer) {
                var run = new Drawing(
                        drawing.width(), drawing.height(), drawing.background(), seen.subList(start, end), List.of());
                sheets.add(new Sheet(sheets.size(), layer, run));
                start = end;
            }
        }
        return List.copyOf(sheets);
    }

    private static boolean leavesInk(Element element) {
        return element.inks().stream().anyMatch(ink -> ink.stencil().shows(ink.opacity()));
    }
}
