package chartlayers.scenes.raster;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns a shape into a stencil: Java2D fills it in white on black, and the grey levels are read back as runs. */
final class Tracer {
    private static final Rectangle PAGE = new Rectangle(Stencil.MAX_SIDE, Stencil.MAX_SIDE);

    private Tracer() {}

    static Stencil stencil(Shape shape) {
        Rectangle box = shape.getBounds().intersection(PAGE);
        if (box.isEmpty()) {
            return new Stencil(0, 0, 0, new int[1], new int[0]);
        }
        byte[] levels = filled(shape, box);
        int[] starts = new int[box.height + 1];
        var runs = IntStream.builder();
        int count = 0;
        for (int row = 0; row < box.height; row++) {
            int start = row * box.width;
            int end = start + box.width;
            for (int from = start, to; from < end; from = to) {
                int same = Arrays.mismatch(levels, from, end - 1, levels, from + 1, end);
                to = same < 0 ? end : from + same + 1;
                if (levels[from] != 0) {
                    runs.add(Stencil.run(box.x + from - start, to - from, levels[from] & 0xff));
                    count++;
                }
            }
            starts[row + 1] = count;
        }
        return new Stencil(box.x, box.x + box.width, box.y, starts, runs.build().toArray());
    }

    private static byte[] filled(Shape shape, Rectangle box) {
        var image = new BufferedImage(box.width, box.height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setColor(Color.WHITE);
        graphics.translate(-box.x, -box.y);
        graphics.fill(shape);
        graphics.dispose();
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }
}
