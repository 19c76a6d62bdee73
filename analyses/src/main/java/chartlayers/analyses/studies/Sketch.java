package chartlayers.analyses.studies;

import chartlayers.analyses.plots.Plot;
import chartlayers.analyses.plots.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a study give its plot's panels, series and places.
 *
 * @param along what the places of a line plot are; null for a plot of dots
 * @param measures the columns to plot; {@link #MEASURE} in the other lists stands for the name of each
 */
record Sketch(
        String scale,
        @Nullable String along,
        List<String> measures,
        List<String> panels,
        List<String> series,
        List<String> places) {
    static final String MEASURE = "(measure)";
    static final String CHANCE = "chance";

    static Sketch of(String scale, List<String> measures) {
        return new Sketch(scale, null, measures, List.of(), List.of(), List.of());
    }

    Sketch panels(String... columns) {
        return new Sketch(scale, along, measures, List.of(columns), series, places);
    }

    Sketch series(String... columns) {
        return new Sketch(scale, along, measures, panels, List.of(columns), places);
    }

    Sketch rows(String... columns) {
        return new Sketch(scale, null, measures, panels, series, List.of(columns));
    }

    Sketch along(String column, String caption) {
        return new Sketch(scale, caption, measures, panels, series, List.of(column));
    }

    Plot draw(String title, List<StudyRow> rows) {
        var readings = new ArrayList<Reading>();
        for (StudyRow row : rows) {
            double chance = row.cells().containsKey(CHANCE) ? row.number(CHANCE) : Double.NaN;
            measures.stream()
                    .filter(row.cells()::containsKey)
                    .forEach(measure -> readings.add(new Reading(
                            name(panels, row, measure),
                            name(series, row, measure),
                            name(places, row, measure),
                            row.estimate(measure),
                            chance)));
        }
        return along == null ? Plot.dots(title, scale, readings) : Plot.lines(title, along, scale, readings);
    }

    private static String name(List<String> columns, StudyRow row, String measure) {
        return columns.stream()
                .map(column -> column.equals(MEASURE)
                        ? measure
                        : row.cells().getOrDefault(column, "").toString())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(Reading.JOINT));
    }
}
