package chartlayers.scenes.drawing;

/** The bundled font families. Charts use no others, so they look the same on every machine. */
public enum Typeface {
    SANS("DejaVu Sans", "Oblique"),
    SANS_CONDENSED("DejaVu Sans Condensed", "Oblique"),
    SERIF("DejaVu Serif", "Italic"),
    SERIF_CONDENSED("DejaVu Serif Condensed", "Italic"),
    MONO("DejaVu Sans Mono", "Oblique");

    private final String family;
    private final String slant;

    Typeface(String family, String slant) {
        this.family = family;
        this.slant = slant;
    }

    /** The family's name, such as {@code DejaVu Serif}. */
    public String family() {
        return family;
    }

    String file(boolean bold, boolean italic) {
        String style = (bold ? "Bold" : "") + (italic ? slant : "");
        return family.replace(" ", "") + (style.isEmpty() ? "" : "-" + style) + ".ttf";
    }
}
