package chartlayers.workbench.review;

import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.tables.Words;
import chartlayers.scenes.Resources;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One message to a model, with the benchmark's image of this name if there is one. */
record Request(String id, String chart, @Nullable String image, String text) implements Keyed {
    private static final Pattern FIELD = Pattern.compile("\\{(\\w+)}");

    static String template(String name) {
        return Resources.text("workbench/review/" + name).strip();
    }

    static String fill(String template, Map<String, String> values) {
        return Words.filled(template, FIELD, values);
    }
}
