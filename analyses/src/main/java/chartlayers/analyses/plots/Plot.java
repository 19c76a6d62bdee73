package chartlayers.analyses.plots;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A figure for a paper: small panels of estimates with their 95% intervals, on one scale. */
public final class Plot {
    private static final int PIXELS_PER_POINT = 2;
    private static final int TITLE_HEIGHT = 40;
    private static final int TALLEST = 5000;

    private final String title;
    private final Legend legend;
    private final Panels panels;

    private Plot(String title, Readings readings, Panels panels) {
        this.title = title;
        this.legend = new Legend(readings);
        this.panels = panels;
        if (height() > TALLEST) {
            throw new InputException("\"" + title + "\" has too many rows to plot; take some with only() or where()");
        }
    }

    /** A row for each place, with a dot and its interval for each series. */
    public static Plot dots(String title, String scale, List<Reading> readings) {
        var all = new Readings(readings);
        return new Plot(title, all, new DotPanels(all, scale));
    }

    /** A line with its band for each series. Places that are all numbers are set to scale, others evenly. */
    public static Plot lines(String title, String along, String scale, List<Reading> readings) {
        var all = new Readings(readings);
        return new Plot(title, all, new LinePanels(all, along, scale));
    }

    /** The width in points; its image has two pixels to each. */
    public int width() {
        return Look.WIDTH;
    }

    public int height() {
        return TITLE_HEIGHT + legend.height() + panels.height();
    }

    public Raster raster() {
        var image =
                new BufferedImage(width() * PIXELS_PER_POINT, height() * PIXELS_PER_POINT, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = image.createGraphics();
        canvas.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
        paint(canvas);
        canvas.dispose();
        return new Raster(
                image.getWidth(),
                image.getHeight(),
                ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
    }

    public byte[] png() {
        return raster().png();
    }

    /** The plot as SVG. Its text is outlines, so it needs no font. */
    public String svg() {
        var canvas = new VectorGraphics2D();
        paint(canvas);
        var bytes = new ByteArrayOutputStream();
        try {
            new SVGProcessor()
                    .getDocument(canvas.getCommands(), new PageSize(width(), height()))
                    .writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(UTF_8);
    }

    /** Writes a {@code .png} or {@code .svg} file and returns its path. */
    public Path save(String file) {
        String name = file.toLowerCase(Locale.ROOT);
        if (!name.endsWith(".png") && !name.endsWith(".svg")) {
            throw new InputException("a plot is saved as .png or .svg, not as " + file);
        }
        try {
            return Files.write(Path.of(file), name.endsWith(".png") ? png() : svg().getBytes(UTF_8));
        } catch (IOException e) {
            throw FileErrors.refused("write " + file, e);
        }
    }

    private void paint(Graphics2D canvas) {
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        canvas.setColor(Color.WHITE);
        canvas.fill(new Rectangle2D.Double(0, 0, width(), height()));
        Look.TITLE.within(width() - 2 * Look.MARGIN, title).left(canvas, Look.MARGIN, 22);
        legend.paint(canvas, TITLE_HEIGHT);
        panels.paint(canvas, TITLE_HEIGHT + legend.height());
    }

    @Override
    public String toString() {
        return "plot: " + title;
    }
}
