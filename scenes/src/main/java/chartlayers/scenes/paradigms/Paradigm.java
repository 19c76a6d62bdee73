package chartlayers.scenes.paradigms;

import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.dsl.Numbers;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.dsl.Theme;
import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A kind of chart: a named way from random choices to a scene. Any paradigm's charts get questions, twins and edits.
 *
 * <pre>{@code
 * Paradigm.of("two-lines", dice -> chart("Two lines").add(
 *     line("A", dice.between("a", 1, 9), 5), line("B", 5, dice.between("b", 1, 9))))
 * }</pre>
 *
 * @param variable the names of the settings that it has
 * @param settings those that are fixed, as for an ablation; the rest vary from chart to chart
 * @param themes the names of the themes that it chooses from
 * @param topics the names of the topics that it chooses from
 */
public record Paradigm(
        String name,
        Recipe recipe,
        List<String> variable,
        Map<String, Double> settings,
        List<String> themes,
        List<String> topics)
        implements Serializable {
    static final String ALPHA = "alpha";
    static final String OVERLAP = "overlap";
    static final String SERIES = "series";

    /** Every topic has names for this many series. */
    private static final int MOST_SERIES = 7;

    /** Makes a scene from random choices alone. */
    public interface Roll extends Serializable {
        Scene scene(Dice dice);
    }

    /** Makes a scene from a brief: random choices, a theme, a topic and the settings. */
    public interface Recipe extends Serializable {
        Scene scene(Brief brief);
    }

    public Paradigm {
        if (!name.matches("[A-Za-z0-9][A-Za-z0-9_-]{0,59}")) {
            throw new InputException("the paradigm name \"" + name
                    + "\" will name folders, so it must be 1 to 60 of a-z, A-Z, 0-9, - and _");
        }
        if (themes.isEmpty() || topics.isEmpty()) {
            throw new InputException("the paradigm \"" + name + "\" needs at least one theme and one topic");
        }
        variable = List.copyOf(variable);
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        themes = List.copyOf(themes);
        topics = List.copyOf(topics);
        themes.forEach(Theme::named);
        topics.forEach(Topic::named);
    }

    /** Your own paradigm. Its charts take the bundled themes in turn unless they set one. */
    public static Paradigm of(String name, Roll roll) {
        return briefed(name, brief -> roll.scene(brief.dice()));
    }

    /** Your own paradigm, with a bundled topic to draw on and settings of its own, which {@code brief.setting} reads. */
    public static Paradigm briefed(String name, Recipe recipe, String... settings) {
        var variable =
                Stream.concat(Stream.of(ALPHA), Stream.of(settings)).distinct().toList();
        return new Paradigm(name, recipe, variable, Map.of(), Theme.names(), Topic.names());
    }

    /** With every series at one opacity, from 0.05 to 1. */
    public Paradigm alpha(double opacity) {
        return with(ALPHA, opacity);
    }

    /** With marks that overlap little, at 0, or much, at 1. */
    public Paradigm overlap(double amount) {
        return with(OVERLAP, amount);
    }

    /** With a fixed number of series, from 1 to 7. */
    public Paradigm series(int count) {
        return with(SERIES, count);
    }

    /** With one setting fixed. */
    public Paradigm with(String setting, double value) {
        if (!variable.contains(setting)) {
            throw new InputException("the paradigm \"" + name + "\" has no setting \"" + setting + "\"; it has "
                    + NearMiss.among(setting, variable));
        }
        String allowed = switch (setting) {
            case ALPHA -> value >= 0.05 && value <= 1 ? "" : "from 0.05 to 1";
            case OVERLAP -> value >= 0 && value <= 1 ? "" : "from 0 to 1";
            case SERIES ->
                value >= 1 && value <= MOST_SERIES && value == Math.rint(value)
                        ? ""
                        : "a whole number from 1 to " + MOST_SERIES;
            default -> Double.isFinite(value) ? "" : "a number";
        };
        if (!allowed.isEmpty()) {
            throw new InputException(setting + " must be " + allowed + ", not " + Numbers.plain(value));
        }
        var fixed = new HashMap<>(settings);
        fixed.put(setting, value);
        return new Paradigm(name, recipe, variable, fixed, themes, topics);
    }

    /** Choosing among only these themes. */
    public Paradigm themes(List<String> names) {
        return new Paradigm(name, recipe, variable, settings, names, topics);
    }

    /** Choosing among only these topics. */
    public Paradigm topics(List<String> names) {
        return new Paradigm(name, recipe, variable, settings, themes, names);
    }

    /** The chart for a seed. */
    public Scene scene(long seed) {
        return scene(new Dice(seed).of(name));
    }

    /** The chart for some dice, with its layout pinned. */
    public Scene scene(Dice dice) {
        var brief = new Brief(
                dice, Theme.named(dice.pick("theme", themes)), Topic.named(dice.pick("topic", topics)), settings);
        Scene scene = recipe.scene(brief);
        if (scene.layout() == null && scene.theme().equals(Theme.DEFAULT)) {
            scene = scene.theme(brief.theme());
        }
        scene = scene.pinned();
        Double alpha = settings.get(ALPHA);
        if (alpha != null) {
            for (Series series : scene.series()) {
                scene = scene.withSeries(series.id(), each -> each.alpha(alpha));
            }
        }
        return scene;
    }

    @Override
    public String toString() {
        return settings.isEmpty() ? name : name + " " + settings;
    }
}
