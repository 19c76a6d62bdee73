package chartlayers.analyses.scoring;

import chartlayers.analyses.images.Resampling;
import chartlayers.analyses.store.EditRow;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import java.io.Serializable;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An editor that needs no model: it returns the input or the perfect edit, perhaps stretched to a real editor's output
 * size to show what resizing alone costs. Its scores are no bounds, so never divide by them.
 *
 * @param width 0, as is the height, where the image keeps its size
 */
public record ReferenceRow(boolean perfect, int width, int height) implements Serializable {
    private static final Pattern SPEC = Pattern.compile("(no-edit|perfect)(@.*)?");
    private static final Pattern SIZE = Pattern.compile("@([1-9][0-9]{0,3})[x×]([1-9][0-9]{0,3})");

    /** Reads {@code no-edit} or {@code perfect}, either with a size such as {@code @1184x880}; nothing for other editors. */
    public static Optional<ReferenceRow> parse(String spec) {
        var words = SPEC.matcher(spec);
        if (!words.matches()) {
            return Optional.empty();
        }
        boolean perfect = words.group(1).equals("perfect");
        if (words.group(2) == null) {
            return Optional.of(new ReferenceRow(perfect, 0, 0));
        }
        var size = SIZE.matcher(words.group(2));
        if (!size.matches()) {
            throw new InputException("\"" + spec + "\" needs a size from 1x1 to 9999x9999, as in perfect@1184x880");
        }
        return Optional.of(new ReferenceRow(perfect, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
    }

    /** What it returns for an edit. */
    public Raster image(EditScorer scorer, EditRow edit) {
        Raster image = perfect ? scorer.reference(edit) : scorer.input(edit);
        return width == 0 ? image : Resampling.LANCZOS.resize(image, width, height);
    }

    /** Its spec. */
    @Override
    public String toString() {
        return (perfect ? "perfect" : "no-edit") + (width == 0 ? "" : "@" + width + "x" + height);
    }
}
