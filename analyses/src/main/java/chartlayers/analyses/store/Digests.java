package chartlayers.analyses.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.scenes.Json;
import com.google.common.hash.Hashing;

/** Sixteen hex digits of SHA-256, which stand for something longer in an identity or a file's name. */
public final class Digests {
    private Digests() {}

    public static String ofText(String text) {
        return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, 16);
    }

    /** Equal values give equal digits, whatever the order of their maps. */
    public static String ofJson(Object value) {
        return ofText(Json.line(value));
    }
}
