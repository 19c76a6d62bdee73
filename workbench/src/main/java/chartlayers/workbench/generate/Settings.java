package chartlayers.workbench.generate;

import chartlayers.analyses.store.Manifest;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.TreeSet;

/** Compares the seed and settings of two manifests. */
final class Settings {
    private Settings() {}

    /** The first thing that differs, in words, if anything does. */
    static Optional<String> difference(Manifest found, Manifest wanted) {
        return difference("settings", described(found), described(wanted));
    }

    /** Read back from text, so that equal numbers are equal whatever their types were. */
    private static JsonNode described(Manifest manifest) {
        try {
            return Json.MAPPER
                    .readTree(Json.line(Collections.singletonMap("settings", manifest.settings())))
                    .withObject("/settings")
                    .put("seed", Long.toString(manifest.seed()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<String> difference(String name, JsonNode found, JsonNode wanted) {
        if (found.equals(wanted)) {
            return Optional.empty();
        }
        var keys = new TreeSet<String>();
        found.fieldNames().forEachRemaining(keys::add);
        wanted.fieldNames().forEachRemaining(keys::add);
        // What has a name explains more than the hash of a paradigm's sample does.
        return keys.stream()
                .sorted(Comparator.comparing(key -> key.equals("sample") || key.equals("paradigms")))
                .filter(key -> !found.path(key).equals(wanted.path(key)))
                .findFirst()
                .flatMap(key -> key.equals("sample")
                        ? Optional.of(name + " now draws other charts")
                        : found.has(key) && wanted.has(key)
                                ? difference(key, found.get(key), wanted.get(key))
                                : Optional.of("its " + name + (found.has(key) ? " include " : " lack ") + key))
                .or(() -> Optional.of(name + " is " + plain(found) + " there, not " + plain(wanted)));
    }

    private static String plain(JsonNode value) {
        return value.isValueNode() ? value.asText() : value.toString();
    }
}
