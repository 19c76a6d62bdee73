package chartlayers.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;

/** The files of {@code resources/}, by their path there, such as {@code scenes/themes.json}. */
public final class Resources {
    private Resources() {}

    public static byte[] bytes(String name) {
        try (var in = requireNonNull(Resources.class.getResourceAsStream("/chartlayers/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String text(String name) {
        return new String(bytes(name), UTF_8);
    }
}
