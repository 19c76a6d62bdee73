package chartlayers.scenes.dsl;

import chartlayers.scenes.colour.Colour;
import chartlayers.scenes.drawing.Align;
import chartlayers.scenes.drawing.Box;
import chartlayers.scenes.drawing.Datum;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.drawing.Ink;
import chartlayers.scenes.drawing.Kind;
import chartlayers.scenes.drawing.Lettering;
import chartlayers.scenes.drawing.Outline;
import chartlayers.scenes.drawing.Relation;
import chartlayers.scenes.drawing.Text;
import chartlayers.scenes.drawing.Xy;
import java.util.Comparator;
import java.util.List;

/** The legend of series. Its entries sit in a grid of equal cells, so its box holds them in any order. */
final class Legends {
    private static final double PADDING = 10;
    private static final double SYMBOL_GAP = 8;
    private static final double COLUMN_GAP = 22;

    private final Scene scene;
    private final Legend legend;
    private final List<Series> entries;
    private final Lettering lettering;
    private final Lettering heading;
    private final boolean level;
    private final double row;
    private final double symbol;

    Legends(Scene scene) {
        this.scene = scene;
        legend = scene.legend();
        entries = scene.series().stream()
                .filter(series -> legend.shown() && series.mark() != Mark.CELLS)
                .sorted(Comparator.comparingInt(series ->
                        legend.order().contains(series.id()) ? legend.order().indexOf(series.id()) : Integer.MAX_VALUE))
                .toList();
        lettering = scene.theme().text(0);
        heading = lettering.styled(true, false);
        level = legend.position() == Position.TOP || legend.position() == Position.BOTTOM;
        row = Math.rint(1.7 * lettering.size());
        symbol = scene.has(Mark.LINE) ? 32 : 16;
    }

    /** What is left of the page's body once the legend has its side of it. */
    Box leaves(Box body, double gap) {
        if (entries.isEmpty()) {
            return body;
        }
        Box size = size(columns(body));
        return new Box(
                body.left() + (legend.position() == Position.LEFT ? size.width() + gap : 0),
                body.top() + (legend.position() == Position.TOP ? size.height() + gap / 3 : 0),
                body.right() - (legend.position() == Position.RIGHT ? size.width() + gap : 0),
                body.bottom() - (legend.position() == Position.BOTTOM ? size.height() + gap / 2 : 0));
    }

    /** The layout with the legend's box in it. */
    Layout placed(Layout layout) {
        if (entries.isEmpty()) {
            return layout;
        }
        Box body = layout.body();
        Box plots = layout.plots();
        int columns = columns(body);
        Box size = size(columns);
        double centred = Math.max(
                body.left(),
                Math.min(body.right() - size.width(), plots.centre().x() - size.width() / 2));
        double beside = Math.min(plots.top(), body.bottom() - size.height());
        Box box = switch (legend.position()) {
            case RIGHT ->
                size.moved(body.right() - Math.max(size.width(), new Keys(scene, layout.keyScale()).width()), beside);
            case LEFT -> size.moved(body.left(), beside);
            case TOP ->
                size.moved(
                        scene.theme().titleAlign() == Align.START ? body.left() - (framed() ? 0 : PADDING) : centred,
                        body.top() - 8);
            case BOTTOM -> size.moved(centred, body.bottom() - size.height());
            case UPPER_LEFT, UPPER_RIGHT, LOWER_LEFT, LOWER_RIGHT ->
                legend.position().corner(plots, size.width(), size.height());
        };
        return Copy.with(
                Copy.with(layout, "legend", size.moved(Math.rint(box.left()), Math.rint(box.top()))),
                "legendColumns",
                columns);
    }

    void draw(Sketch sketch) {
        if (entries.isEmpty()) {
            return;
        }
        Box box = sketch.layout.legend();
        Theme theme = sketch.theme;
        if (framed()) {
            sketch.add(Element.of(
                    "legend-frame",
                    Kind.LEGEND_FRAME,
                    "the box around the legend",
                    new Ink(box, theme.background(), 0.9),
                    new Ink(box.grown(-0.5).stroked(1), theme.muted().over(theme.background(), 0.45))));
        }
        var first = new Xy(box.left() + PADDING, box.top() + PADDING / 2 + row / 2);
        sketch.write(
                "legend-title",
                Kind.LEGEND_TITLE,
                "legend title",
                heading.at(legend.title(), first, Align.START, Align.MIDDLE));
        first = first.plus(titleWidth(), titleHeight());
        int columns = sketch.layout.legendColumns();
        double pitch = (box.width() - 2 * PADDING - titleWidth() + COLUMN_GAP) / columns;
        for (int i = 0; i < entries.size(); i++) {
            Series series = entries.get(i);
            Xy start = first.plus(Math.rint(i % columns * pitch), Math.floorDiv(i, columns) * row);
            var datum = new Datum(Datum.ALL, series.id(), Datum.ALL);
            String phrase = "the legend symbol for \"" + series.name() + "\"";
            sketch.add(new Element(
                    Kind.LEGEND_SYMBOL + "/" + series.id(),
                    Kind.LEGEND_SYMBOL,
                    phrase,
                    symbol(sketch, series, start.plus(symbol / 2, 0)),
                    datum,
                    false,
                    List.of()));
            Text name = lettering.at(
                    series.name().replace('\n', ' '), start.plus(symbol + SYMBOL_GAP, 0), Align.START, Align.MIDDLE);
            sketch.write(
                    Kind.LEGEND_ENTRY + "/" + series.id(),
                    Kind.LEGEND_ENTRY,
                    "legend entry",
                    name,
                    datum,
                    datum,
                    Relation.LEGEND);
        }
    }

    /** A sample of the series, no larger than its row. */
    private List<Ink> symbol(Sketch sketch, Series series, Xy centre) {
        Colour colour = sketch.colour(series);
        double half = Math.max(2, Math.min(8, row / 2 - 3));
        Series sample = Copy.with(
                series,
                "style",
                new Style(
                        colour,
                        series.style().alpha(),
                        Math.min(series.style().width(), series.mark() == Mark.LINE ? 2 * half : 2),
                        series.style().dash(),
                        series.style().marker(),
                        Math.min(series.style().size(), half - 1.5),
                        series.style().edge()));
        Style style = sample.style();
        return switch (series.mark()) {
            case LINE ->
                Lines.inks(
                        style,
                        colour,
                        List.of(centre.plus(-symbol / 2, 0), centre.plus(symbol / 2, 0)),
                        List.of(centre));
            case POINTS -> sketch.filled(sample, colour, style.marker().at(centre, Math.max(4, style.size())));
            case BUBBLES -> sketch.filled(sample, colour, Outline.circle(centre, half - 0.5));
            case BARS, AREA, BINS, BOXES, CELLS, SLICE ->
                sketch.filled(
                        sample, colour, Box.around(centre, 2 * half, 2 * half).snapped());
        };
    }

    private boolean framed() {
        return scene.theme().legendFrame() || Position.CORNERS.contains(legend.position());
    }

    private int columns(Box body) {
        int count = entries.size();
        if (!level) {
            return (int) Math.min(count, Math.ceil(count * row / Math.max(row, body.height() - 2 * row)));
        }
        int most = (int)
                Math.max(1, (body.width() - 2 * PADDING - titleWidth() + COLUMN_GAP) / (entryWidth() + COLUMN_GAP));
        int rows = (count + most - 1) / most;
        return (count + rows - 1) / rows;
    }

    private Box size(int columns) {
        double width = Math.max(
                titleWidth() + columns * (entryWidth() + COLUMN_GAP) - COLUMN_GAP, heading.width(legend.title()));
        int rows = (entries.size() + columns - 1) / columns;
        return Box.sized(0, 0, Math.ceil(width + 2 * PADDING), titleHeight() + rows * row + PADDING);
    }

    private double entryWidth() {
        return symbol
                + SYMBOL_GAP
                + entries.stream()
                        .mapToDouble(series -> lettering.width(series.name().replace('\n', ' ')))
                        .max()
                        .orElse(0);
    }

    private double titleWidth() {
        return level && !legend.title().isBlank() ? Math.ceil(heading.width(legend.title())) + COLUMN_GAP : 0;
    }

    private double titleHeight() {
        return level || legend.title().isBlank() ? 0 : row;
    }
}
