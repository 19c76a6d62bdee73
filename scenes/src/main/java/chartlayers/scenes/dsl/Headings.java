package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.ArrayList;
import java.util.List;

/** The title and subtitle at the top of the page, and the caption and source note at its foot. */
final class Headings {
    private static final double MARGIN = 26;

    private record Line(Kind kind, String noun, Text text) {}

    private final Scene scene;
    private final List<Line> lines = new ArrayList<>();
    private double top = MARGIN;
    private double bottom;

    Headings(Scene scene) {
        this.scene = scene;
        Theme theme = scene.theme();
        bottom = scene.height() - MARGIN + 4;
        head(scene.facets().size() > 1 ? Kind.FIGURE_TITLE : Kind.TITLE, "title", scene.title(), theme.heading(1.65));
        head(Kind.SUBTITLE, "subtitle", remark(Kind.SUBTITLE), theme.quiet(2));
        foot(Kind.SOURCE_NOTE, "source note", theme.quiet(-2));
        foot(Kind.CAPTION, "caption", theme.text(-1));
    }

    /** What they leave of the page. */
    Box body() {
        return new Box(MARGIN, top + (top > MARGIN ? 8 : 0), scene.width() - MARGIN, bottom - 4).snapped();
    }

    void draw(Sketch sketch) {
        for (Line line : lines) {
            sketch.write(
                    line.kind == Kind.FIGURE_TITLE ? "title" : line.kind.toString(), line.kind, line.noun, line.text);
        }
    }

    private void head(Kind kind, String noun, String words, Lettering lettering) {
        if (!words.isBlank()) {
            Align align = scene.theme().titleAlign();
            String wrapped = lettering.wrapped(words, scene.width() - 2 * MARGIN);
            lines.add(new Line(
                    kind,
                    noun,
                    lettering.at(
                            wrapped, new Xy(align.between(MARGIN, scene.width() - MARGIN), top), align, Align.START)));
            top += lettering.height(wrapped) + 17;
        }
    }

    private void foot(Kind kind, String noun, Lettering lettering) {
        String words = lettering.wrapped(remark(kind), scene.width() - 2 * MARGIN);
        if (!words.isBlank()) {
            lines.add(new Line(kind, noun, lettering.at(words, new Xy(MARGIN, bottom), Align.START, Align.END)));
            bottom -= lettering.height(words) + 13;
        }
    }

    private String remark(Kind kind) {
        return scene.remarks().stream()
                .filter(remark -> remark.kind() == kind)
                .map(Remark::words)
                .findFirst()
                .orElse("");
    }
}
