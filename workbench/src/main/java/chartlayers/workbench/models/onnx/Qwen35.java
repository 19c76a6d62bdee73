package chartlayers.workbench.models.onnx;

import static chartlayers.analyses.images.Resampling.BICUBIC;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.onnx.export.Config;
import chartlayers.workbench.models.onnx.export.Export;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Qwen3.5, which sees an image near its own size, as a grid of tokens with a position down and a position across. */
final class Qwen35 implements Architecture {
    static final String MAX_PIXELS = "max-pixels";
    private static final int MOST_ELONGATED = 200;

    private final Normalisation normalisation;
    private final int patch;
    private final int merge;
    private final int frames;
    private final long minPixels;
    private final long maxPixels;

    // For questions that come before their image, where the decoder's state cannot be shared.
    private final Cache<Raster, float[]> lastImage =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(1).build();

    Qwen35(Config imageSettings, Options options) {
        imageSettings.expect("resample", "3");
        imageSettings.expect("do_resize", "true");
        normalisation = new Normalisation(imageSettings);
        patch = imageSettings.whole("patch_size");
        merge = imageSettings.whole("merge_size");
        frames = imageSettings.whole("temporal_patch_size");
        minPixels = imageSettings.whole(imageSettings.has("min_pixels") ? "min_pixels" : "size/shortest_edge");
        long most = imageSettings.whole(imageSettings.has("max_pixels") ? "max_pixels" : "size/longest_edge");
        maxPixels = options.whole(MAX_PIXELS).orElse(most);
        if (maxPixels < minPixels || maxPixels > most) {
            throw new InputException(MAX_PIXELS + " must be from " + minPixels + " to " + most + ", not " + maxPixels);
        }
    }

    /** In tokens, each a square of patches. */
    private record Grid(int rows, int columns) {
        int tokens() {
            return rows * columns;
        }
    }

    @Override
    public Export export() {
        return Export.QWEN_35;
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(MAX_PIXELS, Long.toString(maxPixels));
    }

    @Override
    public List<String> stops() {
        return List.of("<|im_end|>", "<|endoftext|>");
    }

    @Override
    public Turn turn(Prompt prompt) {
        Raster image = prompt.image();
        boolean thinking = prompt.decoding().thinking();
        // The format trims the message as a whole.
        String before = prompt.before().stripLeading();
        String after = prompt.after().stripTrailing();
        return new Turn(
                "<|im_start|>user\n",
                image == null && after.isEmpty() ? before.stripTrailing() : before,
                image == null
                        ? ""
                        : "<|vision_start|>"
                                + "<|image_pad|>".repeat(grid(image).tokens()) + "<|vision_end|>",
                image == null && before.isEmpty() ? after.stripLeading() : after,
                "<|im_end|>\n<|im_start|>assistant\n<think>\n" + (thinking ? "" : "\n</think>\n\n"),
                thinking ? "</think>" : "");
    }

    @Override
    public float[] features(Raster image, Graph encoder) {
        return lastImage.asMap().computeIfAbsent(image, unseen -> encode(image, encoder));
    }

    private float[] encode(Raster image, Graph encoder) {
        Grid grid = grid(image);
        int side = merge * patch;
        Raster sized = BICUBIC.resize(image, grid.columns() * side, grid.rows() * side);
        int patches = grid.tokens() * merge * merge;
        int length = 3 * frames * patch * patch;
        float[] values = new float[patches * length];
        int next = 0;
        for (int index = 0; index < patches; index++) {
            int token = index / (merge * merge);
            int top = token / grid.columns() * side + index / merge % merge * patch;
            int left = token % grid.columns() * side + index % merge * patch;
            // A still image is a film of identical frames.
            for (int plane = 0; plane < 3 * frames; plane++) {
                for (int pixel = 0; pixel < patch * patch; pixel++) {
                    values[next++] =
                            normalisation.of(sized.at(left + pixel % patch, top + pixel / patch), plane / frames);
                }
            }
        }
        long[] shape = {1, (long) grid.rows() * merge, (long) grid.columns() * merge};
        try (var call = new Call(encoder)) {
            return call.floats("pixel_values", values, patches, length)
                    .longs("image_grid_thw", shape, 1, 3)
                    .result("image_features");
        }
    }

    @Override
    public long[][] positions(int tokens, @Nullable Raster image, int start) {
        Grid grid = image == null ? new Grid(0, 0) : grid(image);
        long[][] positions = new long[3][tokens];
        for (int token = 0; token < tokens; token++) {
            int cell = token - start;
            if (cell >= 0 && cell < grid.tokens()) {
                positions[0][token] = start;
                positions[1][token] = start + (long) (cell / grid.columns());
                positions[2][token] = start + (long) (cell % grid.columns());
            } else {
                int skipped = cell < 0 ? 0 : grid.tokens() - Math.max(grid.rows(), grid.columns());
                for (long[] axis : positions) {
                    axis[token] = (long) token - skipped;
                }
            }
        }
        return positions;
    }

    /** The nearest whole tokens, unless that leaves the range of areas. */
    private Grid grid(Raster image) {
        double height = image.height();
        double width = image.width();
        if (Math.max(height, width) > MOST_ELONGATED * Math.min(height, width)) {
            throw new InputException(
                    "Qwen3.5 cannot see a " + image + ": one side is over " + MOST_ELONGATED + " times the other");
        }
        int side = merge * patch;
        var nearest = new Grid((int) Math.rint(height / side), (int) Math.rint(width / side));
        long area = (long) nearest.tokens() * side * side;
        if (area > maxPixels) {
            double shrink = Math.sqrt(height * width / (double) maxPixels);
            return new Grid(Math.max(1, (int) (height / shrink / side)), Math.max(1, (int) (width / shrink / side)));
        }
        if (area < minPixels) {
            double grow = Math.sqrt((double) minPixels / (height * width));
            return new Grid((int) Math.ceil(height * grow / side), (int) Math.ceil(width * grow / side));
        }
        return nearest;
    }
}
