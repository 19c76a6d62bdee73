package chartlayers.scenes.drawing;

import static java.util.Objects.requireNonNull;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The bundled fonts, and the set-up that lets AWT use them on a machine that has no fonts of its own. */
public final class Fonts {
    private static final String CONFIGURATION = "sun.awt.fontconfig";
    private static final Map<String, Font> LOADED = new ConcurrentHashMap<>();

    static {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        // On Linux, AWT stops at start-up if fontconfig finds no font, unless it is given a configuration of its own.
        if (System.getProperty("os.name").equals("Linux") && System.getProperty(CONFIGURATION) == null) {
            try {
                Path file = Files.createTempFile("chartlayers-fonts", ".properties");
                file.toFile().deleteOnExit();
                Files.writeString(file, "version=1\nsequence.allfonts=default\n");
                System.setProperty(CONFIGURATION, file.toString());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private Fonts() {}

    /** Readies AWT, and returns DejaVu Sans at size 1. Call it before any other library touches AWT's fonts. */
    public static Font setUp() {
        return font(Typeface.SANS, false, false);
    }

    /** A bundled font at size 1. This readies AWT too. */
    public static Font font(Typeface typeface, boolean bold, boolean italic) {
        return LOADED.computeIfAbsent(typeface.file(bold, italic), Fonts::load);
    }

    private static Font load(String file) {
        try (var in = Fonts.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/" + file)) {
            return Font.createFont(Font.TRUETYPE_FONT, requireNonNull(in, file));
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("cannot load the bundled font " + file, e);
        }
    }
}
