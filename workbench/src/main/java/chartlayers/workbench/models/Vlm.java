package chartlayers.workbench.models;

import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.raster.Raster;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A model as the user holds it: ready to be asked, and named so that its runs can be found again. */
public final class Vlm extends Handle<Model> implements Model {
    private static final long serialVersionUID = 1L;
    private static final Decoding CONVERSATION = Decoding.DEFAULT.withMaxTokens(256);

    Vlm(String spec, @Nullable Options options, Model model, Map<String, String> identity) {
        super(spec, options, model, identity);
    }

    /** The user's own model. The name stands for what it does, so a changed model needs a new one. */
    public static Vlm of(String name, Function<Prompt, String> answer) {
        return new Vlm(name, null, prompt -> Reply.of(String.valueOf(answer.apply(prompt))), Map.of("name", name));
    }

    /** Its reply to an open question about a chart. */
    public String ask(Scene scene, String question) {
        return ask(scene.raster(), question);
    }

    /** Its reply to an open question about an image. */
    public String ask(Raster image, String question) {
        return reply(Prompt.of(image, question, CONVERSATION)).text().strip();
    }

    /** Its reply to an open question, with no image. */
    public String ask(String question) {
        return reply(Prompt.of(null, question, CONVERSATION)).text().strip();
    }

    @Override
    public Reply reply(Prompt prompt) {
        return backend.reply(prompt);
    }

    @Override
    public String toString() {
        return "model " + spec();
    }
}
