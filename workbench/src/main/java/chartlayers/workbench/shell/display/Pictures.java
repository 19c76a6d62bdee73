package chartlayers.workbench.shell.display;

import chartlayers.scenes.raster.Raster;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** Images made ready to be looked at. */
final class Pictures {
    private static final int USUAL_WIDTH = 720;
    private static final int SQUARE = 16;

    private Pictures() {}

    static View.Picture of(Raster raster, String description) {
        return new View.Picture(onChecks(raster), Math.min(raster.width(), USUAL_WIDTH), description);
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
