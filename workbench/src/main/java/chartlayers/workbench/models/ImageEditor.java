package chartlayers.workbench.models;

import chartlayers.scenes.raster.Raster;
import java.io.Serializable;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An editor as the user holds it: ready to be asked, and named so that its runs can be found again. */
public final class ImageEditor implements Editor, Serializable {
    private static final long serialVersionUID = 1L;

    private final String spec;
    private final @Nullable Options options;
    private final transient Editor editor;
    private final transient Map<String, String> identity;

    ImageEditor(String spec, @Nullable Options options, Editor editor, Map<String, String> identity) {
        this.spec = spec;
        this.options = options;
        this.editor = editor;
        this.identity = identity;
    }

    /** The user's own editor. The name stands for what it does, so a changed editor needs a new one. */
    public static ImageEditor of(String name, Editor editor) {
        return new ImageEditor(name, null, editor, Map.of("name", name));
    }

    /** The SPEC as typed, or the name of the user's own editor. */
    public String spec() {
        return spec;
    }

    /** The image after the instruction. */
    @Override
    public Raster edit(Raster image, String instruction) {
        return editor.edit(image, instruction);
    }

    @Override
    public Map<String, String> identity() {
        return identity;
    }

    @Override
    public int jobs() {
        return editor.jobs();
    }

    @Override
    public void close() {
        editor.close();
    }

    @Override
    public String toString() {
        return "editor " + spec;
    }

    private Object writeReplace() {
        return Specs.Shipped.of(spec, options, true);
    }
}
