package chartlayers.scenes.dsl;

import java.util.List;

/**
 * The legend of series.
 *
 * @param title its heading, or the empty string
 * @param order the series' ids in the order of its rows; those left out follow in the order that they were added
 */
public record Legend(Position position, String title, List<String> order, boolean shown) implements Part {
    public Legend {
        order = List.copyOf(order);
    }

    /** With a heading. */
    public Legend titled(String heading) {
        return Copy.with(this, "title", heading);
    }

    /** With its rows in the order of these series. */
    public Legend ordered(String... series) {
        return Copy.with(this, "order", List.of(series));
    }
}
