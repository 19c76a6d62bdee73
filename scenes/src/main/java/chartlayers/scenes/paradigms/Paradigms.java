package chartlayers.scenes.paradigms;

import static chartlayers.scenes.paradigms.Paradigm.OVERLAP;
import static chartlayers.scenes.paradigms.Paradigm.SERIES;

import chartlayers.scenes.NearMiss;
import java.util.List;

/** The benchmark's fourteen paradigms. */
public final class Paradigms {
    public static final List<Paradigm> ALL = List.of(
            finished("grouped-bar", GroupedBar::scene, SERIES),
            finished("stacked-bar", StackedBar::scene, SERIES),
            finished("line", LineChart::scene, SERIES),
            finished("area", AreaChart::scene, SERIES, OVERLAP),
            finished("scatter", Scatter::scene, SERIES, OVERLAP),
            finished("bubble", BubbleChart::scene, SERIES, OVERLAP),
            finished("histogram", Histogram::scene, SERIES, OVERLAP),
            finished("box", BoxPlot::scene, SERIES),
            finished("heatmap", Heatmap::scene, SERIES),
            finished("pie", Pie::scene, SERIES),
            finished("rose", Rose::scene, SERIES),
            finished("radar", Radar::scene, SERIES, OVERLAP),
            finished("bar3d", Bar3d::scene, SERIES, OVERLAP),
            finished("multi-panel", MultiPanel::scene, SERIES));

    private Paradigms() {}

    public static List<String> names() {
        return ALL.stream().map(Paradigm::name).toList();
    }

    /** One of them, such as {@code named("radar")}. */
    public static Paradigm named(String name) {
        return NearMiss.find("paradigm", name, ALL, Paradigm::name);
    }

    private static Paradigm finished(String name, Paradigm.Recipe recipe, String... settings) {
        return Paradigm.briefed(name, brief -> Finish.of(recipe, brief), settings);
    }
}
