package chartlayers.scenes.dsl;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a scene says of an axis.
 *
 * @param categories their ids, which renaming leaves alone; empty for a numeric axis
 * @param names the categories as the chart shows them
 * @param ordered whether the categories have an order of their own, as months do, so that they cannot be shuffled
 * @param min null to find it from the data
 * @param max likewise
 */
public record Axis(
        String title,
        List<String> categories,
        List<String> names,
        boolean ordered,
        @Nullable Double min,
        @Nullable Double max) {
    static final Axis PLAIN = of("", List.of());

    public Axis {
        categories = List.copyOf(categories);
        names = List.copyOf(names);
        Stage.distinct("categories of \"" + title + "\"", names);
        if (min != null && max != null) {
            Scale.check("the axis \"" + title + "\"", min, max);
        }
    }

    static Axis of(String title, List<String> categories) {
        if (categories.stream().anyMatch(name -> name == null || name.isBlank())) {
            throw Stage.SCENE.mistake("a category of \"" + title + "\" has no name");
        }
        return new Axis(title, categories, categories, looksOrdered(categories), null, null);
    }

    static Axis of(String title, double min, double max) {
        return new Axis(title, List.of(), List.of(), true, min, max);
    }

    /** Whether names are plainly steps of one scale: they all hold a digit, or are months or weekdays. */
    public static boolean looksOrdered(List<String> names) {
        return names.stream().allMatch(Steps.PATTERN.asPredicate());
    }

    public boolean categorical() {
        return !categories.isEmpty();
    }

    private static final class Steps {
        static final Pattern PATTERN = Pattern.compile(
                "\\d|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun)"
                        + "(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember|day|sday|nesday|rsday|urday)?$",
                Pattern.CASE_INSENSITIVE);
    }
}
