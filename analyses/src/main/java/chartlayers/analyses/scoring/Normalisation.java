package chartlayers.analyses.scoring;

import chartlayers.analyses.images.Resampling;
import chartlayers.scenes.raster.Raster;
import java.util.Arrays;

/** How a prediction of another size is brought to its input's. */
public enum Normalisation {
    /** The protocol's: keep the aspect ratio, then crop the centre if it is nearly the input's, or else pad. */
    CENTRE,
    /** Stretch it back, which suits an editor that stretched its input. */
    STRETCH;

    /** Up to this relative difference of aspect ratios, a prediction is cropped and not padded. */
    private static final double ASPECT_TOLERANCE = 0.03;

    /** An opaque prediction at the input's size. */
    public Raster apply(Raster prediction, Raster input) {
        int width = input.width();
        int height = input.height();
        if (this == STRETCH || (prediction.width() == width && prediction.height() == height)) {
            return Resampling.LANCZOS.resize(prediction, width, height);
        }
        double aspect = (double) width / height;
        boolean cover =
                Math.abs((double) prediction.width() / prediction.height() - aspect) / aspect <= ASPECT_TOLERANCE;
        double across = (double) width / prediction.width();
        double down = (double) height / prediction.height();
        double scale = cover ? Math.max(across, down) : Math.min(across, down);
        return centred(
                Resampling.LANCZOS.resize(
                        prediction, scaled(prediction.width(), scale), scaled(prediction.height(), scale)),
                input);
    }

    private static int scaled(int length, double scale) {
        return Math.max(1, (int) Math.rint(length * scale));
    }

    /** Division towards zero is floor division here, both for the margin cut off and for the margin added. */
    private static Raster centred(Raster image, Raster input) {
        int width = input.width();
        int height = input.height();
        if (image.width() == width && image.height() == height) {
            return image;
        }
        int left = (width - image.width()) / 2;
        int top = (height - image.height()) / 2;
        int[] pixels = new int[width * height];
        Arrays.fill(pixels, padding(input));
        for (int y = Math.max(0, top); y < Math.min(height, top + image.height()); y++) {
            System.arraycopy(
                    image.pixels(),
                    (y - top) * image.width() + Math.max(0, -left),
                    pixels,
                    y * width + Math.max(0, left),
                    Math.min(width, image.width()));
        }
        return new Raster(width, height, pixels);
    }

    /** Each channel is the third smallest of the input's four corners. */
    private static int padding(Raster input) {
        int right = input.width() - 1;
        int bottom = input.height() - 1;
        int[] corners = {input.at(0, 0), input.at(right, 0), input.at(0, bottom), input.at(right, bottom)};
        int colour = 0xff000000;
        for (int channel : new int[] {0xff0000, 0xff00, 0xff}) {
            colour |= Arrays.stream(corners)
                    .map(corner -> corner & channel)
                    .sorted()
                    .toArray()[2];
        }
        return colour;
    }
}
