package chartlayers.scenes.drawing;

/**
 * The data that an element stands for.
 *
 * @param facet the panel, from 0; a legend's parts, which serve every panel, have {@link #ALL}
 * @param series the series' id; empty for a category label, which serves every series
 * @param index the value's place in its series (for a box, its category's), or {@link #ALL} for a whole line or area
 */
public record Datum(int facet, String series, int index) {
    public static final int ALL = -1;

    /** The whole series in the same panel. */
    public Datum whole() {
        return new Datum(facet, series, ALL);
    }
}
