package chartlayers.scenes.drawing;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Surface;
import java.util.List;
import java.util.Map;

/** Lays pictures out side by side, smaller, each under a heading. */
public final class ContactSheet {
    private static final int GAP = 10;
    private static final int HEADING = 24;
    private static final Colour PAPER = new Colour(0xe9eaec);
    private static final Lettering LETTERING = new Lettering(Typeface.SANS, 14, true, false, new Colour(0x30343a));

    private ContactSheet() {}

    /** The pictures by heading, in the map's order, in some columns, with their sides divided by a whole number. */
    public static Raster of(Map<String, Raster> pictures, int columns, int divisor) {
        int width =
                GAP + pictures.values().stream().mapToInt(Raster::width).max().orElseThrow() / divisor;
        int height = HEADING
                + GAP
                + pictures.values().stream().mapToInt(Raster::height).max().orElseThrow() / divisor;
        int rows = (pictures.size() + columns - 1) / columns;
        var surface = new Surface(GAP + columns * width, rows * height, PAPER.argb());
        int place = 0;
        for (var picture : pictures.entrySet()) {
            int x = GAP + place % columns * width;
            int y = place / columns * height;
            Ink heading = LETTERING
                    .at(picture.getKey(), new Xy(0, HEADING - 7), Align.START, Align.END)
                    .ink();
            var strip = new Drawing(width - GAP, HEADING, PAPER, List.of(), List.of(heading));
            surface.paste(strip.raster(), x, y);
            surface.paste(shrunk(picture.getValue(), divisor), x, y + HEADING);
            place++;
        }
        return surface.raster();
    }

    /** A picture with its sides divided by a whole number, each pixel the mean of those that it replaces. */
    public static Raster shrunk(Raster picture, int divisor) {
        int width = picture.width() / divisor;
        int[] pixels = new int[width * (picture.height() / divisor)];
        int count = divisor * divisor;
        for (int i = 0; i < pixels.length; i++) {
            for (int shift = 0; shift < 32; shift += 8) {
                int sum = count / 2;
                for (int k = 0; k < count; k++) {
                    sum += picture.at(i % width * divisor + k % divisor, i / width * divisor + k / divisor) >> shift
                            & 0xff;
                }
                pixels[i] |= (sum / count) << shift;
            }
        }
        return new Raster(width, pixels.length / width, pixels);
    }
}
