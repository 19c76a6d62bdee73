package chartlayers.workbench.models.served;

import chartlayers.analyses.images.Images;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Editor;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Options;
import com.fasterxml.jackson.databind.JsonNode;
import com.github.mizosoft.methanol.MediaType;
import com.github.mizosoft.methanol.MoreBodyPublishers;
import com.github.mizosoft.methanol.MultipartBodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.TreeMap;

/** An editor behind an OpenAI-compatible {@code /v1/images/edits}. */
public final class ServedEditor implements Editor {
    private static final Endpoint.Route EDITS = new Endpoint.Route("/images/edits", "/data/0", 900, 64);

    private final String name;
    private final Endpoint endpoint;
    private final Map<String, String> fields;

    ServedEditor(String name, String baseUrl, Options options, Map<String, String> environment) {
        var settings = new HashSet<>(Endpoint.SETTINGS);
        settings.addAll(EditFields.SETTINGS);
        options.allowOnly("a served editor", settings);
        this.name = name;
        fields = EditFields.of(options);
        endpoint = new Endpoint(EDITS, baseUrl, options, environment);
    }

    /**
     * Sends nothing until the first edit.
     *
     * @param options a {@code preset} of the paper's ({@code flux-kontext}, {@code omnigen2}, {@code qwen-image-edit});
     *     {@code steps}, {@code guidance}, {@code image-guidance}, {@code true-cfg}, {@code negative-prompt}, {@code
     *     seed} and {@code size}, which override it; {@code key-env}, {@code timeout} and {@code retries}
     */
    public static ServedEditor open(String model, String baseUrl, Options options) {
        return new ServedEditor(model, baseUrl, options, System.getenv());
    }

    @Override
    public Raster edit(Raster image, String instruction) {
        var parts = new TreeMap<>(fields);
        parts.putIfAbsent("size", image.width() + "x" + image.height());
        // Left to itself, SGLang may answer with a JPEG.
        parts.putAll(Map.of("model", name, "prompt", instruction, "n", "1", "output_format", "png"));
        var form = MultipartBodyPublisher.newBuilder();
        parts.forEach(form::textPart);
        var png = MoreBodyPublishers.ofMediaType(BodyPublishers.ofByteArray(image.png()), MediaType.IMAGE_PNG);
        var body = form.formPart("image", "chart.png", png).build();
        return decoded(endpoint.accepted(endpoint.post(body.mediaType().toString(), body))
                .at("/data/0"));
    }

    private Raster decoded(JsonNode result) {
        String encoded = result.path("b64_json").asText("");
        if (encoded.isEmpty() && result.path("url").isTextual()) {
            throw new InputException(
                    endpoint.base() + " answered with a link, which is never followed; have it return b64_json");
        }
        try {
            return Images.decode(Base64.getMimeDecoder().decode(encoded));
        } catch (IllegalArgumentException e) {
            throw new NoReplyException("the server's image is not base64");
        } catch (InputException e) {
            throw new NoReplyException("the server's image: " + e.getMessage());
        }
    }

    @Override
    public Map<String, String> identity() {
        var identity = new TreeMap<>(fields);
        identity.putAll(Map.of("name", name, "server", endpoint.base()));
        return identity;
    }

    @Override
    public int jobs() {
        return 2;
    }

    @Override
    public String toString() {
        return name + " at " + endpoint.base();
    }
}
