package chartlayers.workbench.shell.display;

import chartlayers.scenes.drawing.ContactSheet;
import chartlayers.scenes.raster.Raster;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Images made ready to be looked at. */
final class Pictures {
    private static final int USUAL_WIDTH = 640;
    private static final int CHART_WIDTH = 1024;
    private static final int WIDEST = 1200;
    private static final int SQUARE = 16;

    private Pictures() {}

    static View.Picture of(Raster raster, String description) {
        // A chart is drawn larger than is comfortable to read; a strip of several needs all the room there is.
        int room = raster.width() > CHART_WIDTH ? WIDEST : USUAL_WIDTH;
        return new View.Picture(onChecks(raster), Math.min(raster.width(), room), description);
    }

    /** The pictures under their labels, up to four to a row. */
    static View.Picture sideBySide(Map<String, Raster> pictures, String description) {
        if (pictures.size() == 1) {
            return of(pictures.values().iterator().next(), description);
        }
        var opaque = new LinkedHashMap<String, Raster>();
        pictures.forEach((label, picture) -> opaque.put(label, onChecks(picture)));
        int widest = opaque.values().stream().mapToInt(Raster::width).max().orElseThrow();
        int divisor = Math.max(1, (widest + USUAL_WIDTH - 1) / USUAL_WIDTH);
        int rows = (opaque.size() + 3) / 4;
        return of(ContactSheet.of(opaque, (opaque.size() + rows - 1) / rows, divisor), description);
    }

    /** Dark ink on nothing would vanish on a dark terminal, so what is transparent shows a chequerboard. */
    private static Raster onChecks(Raster raster) {
        if (Arrays.stream(raster.pixels()).allMatch(pixel -> pixel >>> 24 == 0xff)) {
            return raster;
        }
        var image = new BufferedImage(raster.width(), raster.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        for (int y = 0; y < raster.height(); y += SQUARE) {
            for (int x = 0; x < raster.width(); x += SQUARE) {
                pen.setColor(new Color((x + y) / SQUARE % 2 == 0 ? 0xffffff : 0xededed));
                pen.fillRect(x, y, SQUARE, SQUARE);
            }
        }
        pen.drawImage(raster.toImage(), 0, 0, null);
        pen.dispose();
        return Raster.of(image);
    }
}
