package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Kind;

/** Words tied to no mark or scale: a subtitle, a caption, a source note, or a free note in the plot area. */
public record Remark(Kind kind, String words) implements Part {}
