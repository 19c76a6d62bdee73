package chartlayers.scenes.dsl;

/** Something that can be added to a chart. */
public sealed interface Part permits Series, Legend, Key, Remark, Rule, Callout {}
