package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.ArrayList;
import java.util.List;

/** The colorbar of a heatmap or the size legend of a bubble chart, at the right of the page. */
final class Keys {
    private static final double BAR = 20;
    private static final double GAP = 10;
    private static final int SHADES = 64;

    private final Scene scene;
    private final Key key;
    private final Scale scale;
    private final Lettering lettering;
    private final Lettering heading;
    private final boolean colorbar;

    Keys(Scene scene, Scale scale) {
        this.scene = scene;
        this.key = scene.key();
        this.scale = scale;
        lettering = scene.theme().quiet(0);
        heading = scene.theme().text(0).styled(true, false);
        colorbar = scene.has(Mark.CELLS);
    }

    boolean shown() {
        return key.shown() && (colorbar || scene.has(Mark.BUBBLES));
    }

    double width() {
        if (!shown()) {
            return 0;
        }
        double labels = values().stream()
                .mapToDouble(value -> lettering.width(label(value)))
                .max()
                .orElse(0);
        return Math.ceil(
                colorbar
                        ? BAR + GAP + labels + (key.title().isBlank() ? 0 : 2.2 * lettering.size())
                        : GAP + Math.max(2 * key.radius() + GAP + labels, heading.width(title())));
    }

    /** The layout with the key's box in it, beneath the legend if that is on the same side. */
    Layout placed(Layout layout) {
        if (!shown()) {
            return layout;
        }
        boolean shared =
                scene.legend().position() == Position.RIGHT && layout.legend().width() > 0;
        double left = shared ? layout.legend().left() : layout.body().right() - width();
        double top =
                shared ? layout.legend().bottom() + 2 * GAP : layout.plots().top();
        return Copy.with(
                layout,
                "key",
                new Box(
                        left,
                        top,
                        left + width(),
                        Math.max(top + 2 * BAR, layout.plots().bottom())));
    }

    void draw(Sketch sketch) {
        if (shown() && colorbar) {
            colorbar(sketch, sketch.layout.key());
        } else if (shown()) {
            sizes(sketch, sketch.layout.key());
        }
    }

    private void colorbar(Sketch sketch, Box box) {
        var shades = new ArrayList<Ink>();
        for (int i = 0; i < SHADES; i++) {
            var band = new Box(
                    box.left(),
                    box.bottom() - box.height() * (i + 1) / SHADES,
                    box.left() + BAR,
                    box.bottom() - box.height() * i / SHADES);
            shades.add(new Ink(band.snapped(), Colour.along(sketch.theme.ramp(), (i + 0.5) / SHADES)));
        }
        sketch.add(Element.of("colorbar", Kind.COLORBAR, "the colorbar", shades.toArray(Ink[]::new)));
        sketch.tie(Sketch.EVERYTHING, Relation.COLORBAR, "colorbar");
        for (double value : values()) {
            var foot = new Xy(
                    box.left() + BAR,
                    Math.min(box.bottom() - 1, Math.rint(box.bottom() - box.height() * scale.share(value))));
            String id = "/" + Numbers.plain(value);
            sketch.add(Element.of(
                    Kind.COLORBAR_TICK + id,
                    Kind.COLORBAR_TICK,
                    "the colorbar's tick mark at \"" + label(value) + "\"",
                    new Ink(Box.sized(foot.x(), foot.y(), 5, 1), sketch.theme.muted())));
            sketch.write(
                    Kind.COLORBAR_LABEL + id,
                    Kind.COLORBAR_LABEL,
                    "colorbar label",
                    lettering.at(label(value), foot.plus(GAP - 1, 0), Align.START, Align.MIDDLE));
        }
        Text title = sketch.theme
                .text(1)
                .at(key.title(), new Xy(box.right() - 3, box.centre().y()), Align.MIDDLE, Align.END);
        sketch.write("colorbar-title", Kind.COLORBAR_TITLE, "colorbar title", title.turned(90));
    }

    private void sizes(Sketch sketch, Box box) {
        double left = box.left() + GAP;
        sketch.write(
                "size-legend-title",
                Kind.SIZE_LEGEND_TITLE,
                "size legend title",
                heading.at(title(), new Xy(left, box.top() + 4), Align.START, Align.START));
        double top = box.top() + (key.title().isBlank() ? 0 : heading.height(title()) + GAP + 8);
        var circles = new ArrayList<Ink>();
        for (double value : values()) {
            double radius = Bubbles.radius(key, scale, value);
            double half = Math.max(radius, lettering.size() / 2);
            var centre = new Xy(left + key.radius(), top + half);
            circles.add(new Ink(Outline.circle(centre, radius), sketch.theme.muted(), 0.15));
            circles.add(new Ink(Outline.circle(centre, radius).stroked(1.2), sketch.theme.muted()));
            sketch.write(
                    Kind.SIZE_LEGEND_LABEL + "/" + Numbers.plain(value),
                    Kind.SIZE_LEGEND_LABEL,
                    "size legend label",
                    lettering.at(label(value), centre.plus(key.radius() + GAP, 0), Align.START, Align.MIDDLE));
            top += 2 * half + GAP;
        }
        sketch.add(Element.of(
                "size-legend", Kind.SIZE_LEGEND, "the circles of the size legend", circles.toArray(Ink[]::new)));
        sketch.tie(Sketch.EVERYTHING, Relation.SIZE_LEGEND, "size-legend");
    }

    private List<Double> values() {
        return colorbar
                ? scale.ticks()
                : List.of(Numbers.nice(scale.max() / 15), Numbers.nice(scale.max() / 3.5), scale.max());
    }

    private String label(double value) {
        return colorbar ? scale.label(value) : Numbers.shown(value, 0);
    }

    private String title() {
        return heading.wrapped(key.title(), 150);
    }
}
