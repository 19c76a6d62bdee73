package chartlayers.scenes.paradigms;

import static chartlayers.scenes.dsl.Dsl.band;
import static chartlayers.scenes.dsl.Dsl.callout;
import static chartlayers.scenes.dsl.Dsl.chart;
import static chartlayers.scenes.dsl.Dsl.rule;

import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.dsl.Callout;
import chartlayers.scenes.dsl.Mark;
import chartlayers.scenes.dsl.Marker;
import chartlayers.scenes.dsl.Rule;
import chartlayers.scenes.dsl.Scale;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.dsl.Series;
import chartlayers.scenes.dsl.Theme;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a recipe is given to make one chart, with the choices that most recipes make. */
public record Brief(Dice dice, Theme theme, Topic topic, Map<String, Double> settings) {
    /** The symbols that series take in turn. */
    static final List<Marker> MARKERS = List.of(Marker.CIRCLE, Marker.SQUARE, Marker.DIAMOND, Marker.TRIANGLE);

    private static final List<String> MONTHS =
            List.of("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec");
    private static final Pattern REPEATS = Pattern.compile("\\b(\\w{5}).*\\b\\1", Pattern.CASE_INSENSITIVE);

    /** A setting's fixed value, or else a random one from a range. */
    public double setting(String name, double low, double high) {
        return settings.getOrDefault(name, dice.uniform(name, low, high));
    }

    /** The topic's names for the series: as many as the setting says, or else a random number in a range. */
    public Topic.Names groups(int least, int most) {
        checkCount("groups", least, most, topic.groups().size());
        int count = (int) setting(Paradigm.SERIES, least, most + 1);
        return new Topic.Names(
                topic.groups().title(),
                dice.shuffled("groups", topic.groups().names()).subList(0, count));
    }

    /** Some of the topic's categories, which have no order; there are up to 8. */
    public Topic.Names categories(int least, int most) {
        checkCount("categories", least, most, topic.categories().size());
        var names = dice.shuffled("categories", topic.categories().names());
        return new Topic.Names(
                topic.categories().title(), names.subList(0, dice.between("category count", least, most)));
    }

    /** Up to 12 years, months or quarters in a row. */
    public Topic.Names periods(int least, int most) {
        checkCount("periods", least, most, MONTHS.size());
        int count = dice.between("period count", least, most);
        double sort = dice.uniform("period", 0, 1);
        if (sort < 0.3) {
            int first = dice.between("first month", 0, MONTHS.size() - count);
            return new Topic.Names("Month", MONTHS.subList(first, first + count));
        }
        boolean quarters = sort < 0.45 && count <= 8;
        IntFunction<String> name = i -> quarters
                ? "Q" + (i % 4 + 1) + (count > 4 ? " " + (year() - 1 + i / 4) : "")
                : Integer.toString(year() - count + 1 + i);
        return new Topic.Names(
                quarters ? "Quarter" : "Year",
                IntStream.range(0, count).mapToObj(name).toList());
    }

    /** The chart's latest year. */
    public int year() {
        return dice.between("year", 2016, 2025);
    }

    /** A chart with one of several titles, passing over any that say a word twice, as in "market by market". */
    Scene titled(String... titles) {
        var fluent = Stream.of(titles).filter(REPEATS.asPredicate().negate()).toList();
        return chart(Topic.capitalised(dice.pick("title", fluent.isEmpty() ? List.of(topic.subject()) : fluent)));
    }

    /** A chart of the topic's total, by group and along an axis. */
    Scene totals(Topic.Names axis) {
        String total = topic.total().name();
        String group = topic.groups().noun();
        return titled(
                        total + " by " + axis.noun() + " and " + group,
                        total + " by " + axis.noun(),
                        topic.subject() + " by " + axis.noun(),
                        topic.subject() + ": " + total)
                .x(dice.chance("x title", 0.8) ? axis.title() : "", axis.names());
    }

    /** The scene with a y axis from zero that leaves room above its highest value, for notes and for edits. */
    Scene reaching(Scene scene, String title, double highest) {
        return scene.y(
                title,
                0,
                Scale.of(0, highest * dice.uniform("headroom", 1.06, 1.2), 9)
                        .rounded()
                        .max());
    }

    /** The series painted in a random order, so that neither the legend nor size nor colour tells which is in front. */
    List<Series> interleaved(List<Series> series) {
        var order = series.stream()
                .map(Series::id)
                .sorted(Comparator.comparingLong(id -> dice.of("depth").bits(id)))
                .toList();
        return series.stream()
                .map(each -> order.indexOf(each.id()) + 1 < order.size()
                        ? each.behind(order.get(order.indexOf(each.id()) + 1))
                        : each)
                .toList();
    }

    /**
     * The opacity and edge of marks that overlap. Most charts show the order both ways; some are faint, so that only the
     * edges tell, and some have no edges, so that only the colour does.
     */
    Series glazed(Series series, double edge) {
        double sort = dice.uniform("glaze", 0, 1);
        int twentieths = sort < 0.25
                ? dice.between("opacity", 10, 12)
                : sort < 0.45 ? dice.between("opacity", 17, 18) : dice.between("opacity", 14, 18);
        return series.alpha(twentieths / 20.0).width(sort >= 0.25 && sort < 0.45 ? 0 : edge);
    }

    /** A series for each name, from the name and from dice of its own. */
    List<Series> each(Topic.Names names, BiFunction<String, Dice, Series> series) {
        return names.names().stream()
                .map(name -> series.apply(name, dice.of("series", name)))
                .toList();
    }

    /** With a probability, the same series with all their values labelled. */
    List<Series> labelled(List<Series> series, double probability) {
        return dice.chance("labelled", probability)
                ? series.stream().map(Series::labelled).toList()
                : series;
    }

    /** With a probability, a callout on the highest value of all, unless its series has labels. */
    List<Callout> peak(List<Series> series, double probability) {
        Series one = Collections.max(series, Comparator.comparing(each -> Collections.max(each.values())));
        String words = dice.pick(
                "peak words",
                one.mark() == Mark.BINS
                        ? List.of("Peak", "Most common")
                        : List.of("Peak", "Highest value", "Maximum", "High point"));
        return dice.chance("callout", probability) && one.labels().isEmpty()
                ? List.of(callout(one.id(), Samples.peak(one), words))
                : List.of();
    }

    /** With a probability, a reference line or band within a range. */
    List<Rule> reference(Topic.Measure measure, double low, double high, double probability) {
        if (!dice.chance("reference", probability)) {
            return List.of();
        }
        double value = low + (high - low) * dice.uniform("reference value", 0.55, 0.95);
        return List.of(
                dice.chance("band", 0.4)
                        ? band(
                                dice.pick("band name", List.of("Usual range", "Target range", "Expected range")),
                                measure.round(value - 0.16 * (high - low)),
                                measure.round(value))
                        : rule(
                                dice.pick(
                                        "rule name", List.of("Target", "Benchmark", "Planned level", "Long-run level")),
                                measure.round(value)));
    }

    /** The whole range is checked, so that a recipe fails on its first chart and not on a rare one. */
    private static void checkCount(String what, int least, int most, int available) {
        if (least < 1 || most < least || most > available) {
            throw new InputException("a brief has 1 to " + available + " " + what + ", not " + least + " to " + most);
        }
    }
}
