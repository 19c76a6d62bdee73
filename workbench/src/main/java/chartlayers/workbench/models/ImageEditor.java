package chartlayers.workbench.models;

import chartlayers.scenes.raster.Raster;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An editor as the user holds it: ready to be asked, and named so that its runs can be found again. */
public final class ImageEditor extends Handle<Editor> implements Editor {
    private static final long serialVersionUID = 1L;

    ImageEditor(String spec, @Nullable Options options, Editor editor, Map<String, String> identity) {
        super(spec, options, editor, identity);
    }

    /** The user's own editor. The name stands for what it does, so a changed editor needs a new one. */
    public static ImageEditor of(String name, Editor editor) {
        return new ImageEditor(name, null, editor, Map.of("name", name));
    }

    /** The image after the instruction. */
    @Override
    public Raster edit(Raster image, String instruction) {
        return backend.edit(image, instruction);
    }

    @Override
    public String toString() {
        return "editor " + spec();
    }
}
