package chartlayers.workbench.models.onnx;

import static chartlayers.analyses.images.Resampling.LANCZOS;

import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.onnx.export.Config;
import chartlayers.workbench.models.onnx.export.Export;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Floats;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** SmolVLM (Idefics3), which sees an image as square tiles, and then once more squeezed into a single tile. */
final class SmolVlm implements Architecture {
    static final String LONGEST_EDGE = "longest-edge";
    private static final int LARGEST_EDGE = 4096;
    private static final String MARK = "<fake_token_around_image>";

    private final Normalisation normalisation;
    private final int tile;
    private final int tokensPerTile;
    private final int longestEdge;
    private final boolean splitting;

    // Blank tiles are all alike, and so are most tiles of a chart and its twin.
    private final Cache<HashCode, float[]> seenTiles =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(128).build();

    SmolVlm(Config config, Config imageSettings, Options options) {
        imageSettings.expect("resample", "1");
        imageSettings.expect("do_resize", "true");
        normalisation = new Normalisation(imageSettings);
        tile = imageSettings.whole("max_image_size/longest_edge");
        int across = tile / config.whole("vision_config/patch_size") / config.whole("scale_factor", 2);
        tokensPerTile = across * across;
        long edge = options.whole(LONGEST_EDGE).orElse((long) imageSettings.whole("size/longest_edge"));
        if (edge < tile || edge > LARGEST_EDGE) {
            throw new InputException(
                    LONGEST_EDGE + " must be from " + tile + " (one tile) to " + LARGEST_EDGE + ", not " + edge);
        }
        longestEdge = (int) edge;
        splitting = options.text(LONGEST_EDGE).isPresent()
                || imageSettings.text("do_image_splitting", "true").equals("true");
    }

    private record Size(int width, int height) {}

    @Override
    public Export export() {
        return Export.SMOL_VLM;
    }

    @Override
    public Map<String, String> settings() {
        return Map.of(LONGEST_EDGE, longestEdge + (splitting ? "" : ", untiled"));
    }

    @Override
    public List<String> stops() {
        return List.of("<end_of_utterance>");
    }

    @Override
    public Turn turn(Prompt prompt) {
        Raster image = prompt.image();
        return new Turn(
                image != null && prompt.before().isEmpty() ? "<|im_start|>User:" : "<|im_start|>User: ",
                prompt.before(),
                image == null ? "" : placeholder(tiled(scaled(image))),
                prompt.after(),
                "<end_of_utterance>\nAssistant:",
                "");
    }

    private String placeholder(Size size) {
        String tokens = "<image>".repeat(tokensPerTile);
        var text = new StringBuilder();
        if (isSplit(size)) {
            for (int row = 1; row <= size.height() / tile; row++) {
                for (int column = 1; column <= size.width() / tile; column++) {
                    text.append(MARK + "<row_" + row + "_col_" + column + ">" + tokens);
                }
                text.append('\n');
            }
            text.append('\n');
        }
        return text + MARK + "<global-img>" + tokens + MARK;
    }

    @Override
    public float[] features(Raster image, Graph encoder) {
        Size scaled = scaled(image);
        Size size = tiled(scaled);
        Raster sheet =
                LANCZOS.resize(LANCZOS.resize(image, scaled.width(), scaled.height()), size.width(), size.height());
        var features = new ArrayList<float[]>();
        for (int top = 0; isSplit(size) && top < size.height(); top += tile) {
            for (int left = 0; left < size.width(); left += tile) {
                features.add(tileFeatures(sheet, left, top, encoder));
            }
        }
        features.add(tileFeatures(LANCZOS.resize(sheet, tile, tile), 0, 0, encoder));
        return Floats.concat(features.toArray(float[][]::new));
    }

    private float[] tileFeatures(Raster sheet, int left, int top, Graph encoder) {
        var pixels = ByteBuffer.allocate(4 * tile * tile);
        for (int y = 0; y < tile; y++) {
            pixels.asIntBuffer().put(y * tile, sheet.pixels(), (top + y) * sheet.width() + left, tile);
        }
        return seenTiles
                .asMap()
                .computeIfAbsent(Hashing.sha256().hashBytes(pixels.array()), unseen -> encode(pixels, encoder));
    }

    private float[] encode(ByteBuffer pixels, Graph encoder) {
        int area = tile * tile;
        float[] planes = new float[3 * area];
        for (int i = 0; i < planes.length; i++) {
            planes[i] = normalisation.of(pixels.getInt(4 * (i % area)), i / area);
        }
        try (var call = new Call(encoder)) {
            return call.floats("pixel_values", planes, 1, 1, 3, tile, tile)
                    .ones("pixel_attention_mask", 1, 1, tile, tile)
                    .result("image_features");
        }
    }

    @Override
    public long[][] positions(int tokens, @Nullable Raster image, int start) {
        return new long[][] {LongStream.range(0, tokens).toArray()};
    }

    private boolean isSplit(Size size) {
        return size.width() > tile || size.height() > tile;
    }

    /** Up or down to the longest edge. This and the next round exactly as transformers does. */
    private Size scaled(Raster image) {
        double aspect = (double) image.width() / image.height();
        int shorter = (int) (aspect >= 1 ? longestEdge / aspect : longestEdge * aspect);
        int even = Math.max(1, shorter + shorter % 2);
        return aspect >= 1 ? new Size(longestEdge, even) : new Size(even, longestEdge);
    }

    /** Stretched to whole tiles. */
    private Size tiled(Size size) {
        if (!splitting) {
            return new Size(tile, tile);
        }
        double aspect = (double) size.width() / size.height();
        int longer = wholeTiles(Math.max(size.width(), size.height()));
        int shorter = wholeTiles((int) (aspect >= 1 ? longer / aspect : longer * aspect));
        return aspect >= 1 ? new Size(longer, shorter) : new Size(shorter, longer);
    }

    private int wholeTiles(int pixels) {
        return Math.max(1, (pixels + tile - 1) / tile) * tile;
    }
}
