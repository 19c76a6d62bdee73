package chartlayers.scenes.drawing;

/** A tie between a Data element and its partner, both by id. */
public record Binding(String mark, Relation relation, String partner) {}
