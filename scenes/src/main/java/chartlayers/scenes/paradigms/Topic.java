package chartlayers.scenes.paradigms;

import chartlayers.scenes.Json;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.dsl.Numbers;
import java.util.List;
import java.util.Locale;

/**
 * What a chart can be about: names and quantities that belong together. The bundled ones are in
 * {@code resources/scenes/topics.json}. The values drawn for them are made up.
 *
 * @param subject a headline
 * @param source whose records such data would come from
 * @param cases what one observation is of, in the plural
 * @param groups what series are named after
 * @param categories a second way to divide things, with no order
 * @param total a quantity that adds up over groups, categories and time
 * @param cause a quantity that each case has
 * @param effect another, which goes with it
 * @param rising whether the effect rises with the cause
 * @param criteria what groups can be rated on
 */
public record Topic(
        String name,
        String subject,
        String source,
        String cases,
        Names groups,
        Names categories,
        Measure total,
        Measure cause,
        Measure effect,
        boolean rising,
        List<String> criteria,
        List<String> notes) {
    /** The bundled topics. */
    public static final List<Topic> ALL = List.of(Json.resource("scenes/topics.json", Topic[].class));

    /** Names of one sort, such as ports or months. */
    public record Names(String title, List<String> names) {
        public int size() {
            return names.size();
        }

        public String get(int index) {
            return names.get(index);
        }

        /** The title as it stands inside a sentence. */
        public String noun() {
            return title.toLowerCase(Locale.ROOT);
        }
    }

    /** A quantity, with the range that is believable for it and the decimal places that it is given to. */
    public record Measure(String name, String unit, double low, double high, int decimals) {
        /** The rounded value so far through the range, from 0 to 1. */
        public double at(double share) {
            return round(low + Math.max(0, Math.min(1, share)) * (high - low));
        }

        /** The same quantity over part of its range, given as shares from 0 to 1. */
        public Measure part(double from, double to) {
            return new Measure(name, unit, at(from), at(to), decimals);
        }

        public double round(double value) {
            return Numbers.rounded(value, decimals);
        }

        /** The name as it starts a sentence. */
        public String heading() {
            return capitalised(name);
        }

        /** As an axis title, such as {@code Cargo handled (thousand tonnes)}. */
        public String label() {
            return heading() + (unit.equals("count") ? "" : " (" + unit + ")");
        }
    }

    /** The names of the bundled topics. */
    public static List<String> names() {
        return ALL.stream().map(Topic::name).toList();
    }

    /** A bundled topic. */
    public static Topic named(String name) {
        return NearMiss.find("topic", name, ALL, Topic::name);
    }

    static String capitalised(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    @Override
    public String toString() {
        return name;
    }
}
