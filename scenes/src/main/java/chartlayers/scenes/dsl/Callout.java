package chartlayers.scenes.dsl;

/** Words with a leader line to one value of a series, counted from 0. */
public record Callout(String series, int index, String words) implements Part {}
