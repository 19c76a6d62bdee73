package chartlayers.scenes.drawing;

import static chartlayers.scenes.drawing.Layer.DATA;
import static chartlayers.scenes.drawing.Layer.DEPENDENT;
import static chartlayers.scenes.drawing.Layer.REFERENCE;
import static chartlayers.scenes.drawing.Layer.TEXT;

import chartlayers.scenes.Slugs;

/** An element's class. It decides the layer; the shape that draws the element does not. */
public enum Kind {
    AXIS_LINE(REFERENCE),
    AXIS_TITLE(REFERENCE),
    TICK(REFERENCE),
    TICK_LABEL(REFERENCE),
    CATEGORY_LABEL(REFERENCE),
    ROW_LABEL(REFERENCE),
    COLUMN_LABEL(REFERENCE),
    GRID_LINE(REFERENCE),
    BASELINE(REFERENCE),
    ZERO_LINE(REFERENCE),
    REFERENCE_LINE(REFERENCE),
    REFERENCE_BAND(REFERENCE),
    /** The words on a reference line or band. */
    REFERENCE_LABEL(REFERENCE),
    FRAME(REFERENCE),
    /** The tinted ground of a plot area, or a wall of a 3D one. */
    PANE(REFERENCE),
    POLAR_GUIDE(REFERENCE),
    RADAR_GUIDE(REFERENCE),

    BAR(DATA),
    BAR_3D(DATA),
    /** A whole series' line, with its markers. */
    LINE(DATA),
    POINT(DATA),
    AREA(DATA),
    CELL(DATA),
    PIE_WEDGE(DATA),
    ROSE_WEDGE(DATA),
    RADAR_POLYGON(DATA),
    BUBBLE(DATA),
    FITTED_LINE(DATA),
    BOX_BODY(DATA),
    WHISKER(DATA),
    CAP(DATA),
    MEDIAN(DATA),
    OUTLIER(DATA),
    BIN(DATA),

    TITLE(TEXT),
    FIGURE_TITLE(TEXT),
    PANEL_TITLE(TEXT),
    SUBTITLE(TEXT),
    PANEL_LABEL(TEXT),
    /** A free annotation. */
    NOTE(TEXT),
    CAPTION(TEXT),
    SOURCE_NOTE(TEXT),

    /** The box around a legend. */
    LEGEND_FRAME(DEPENDENT),
    LEGEND_TITLE(DEPENDENT),
    /** A series' name in the legend. */
    LEGEND_ENTRY(DEPENDENT),
    LEGEND_SYMBOL(DEPENDENT),
    COLORBAR(DEPENDENT),
    COLORBAR_TICK(DEPENDENT),
    COLORBAR_LABEL(DEPENDENT),
    COLORBAR_TITLE(DEPENDENT),
    /** The sample circles of a size legend. */
    SIZE_LEGEND(DEPENDENT),
    SIZE_LEGEND_LABEL(DEPENDENT),
    SIZE_LEGEND_TITLE(DEPENDENT),
    /** A value printed at its mark. */
    DATA_LABEL(DEPENDENT),
    CALLOUT(DEPENDENT),
    /** A name printed in or beside its mark. */
    MARK_LABEL(DEPENDENT);

    private final Layer layer;
    private final String slug = Slugs.of(this);

    Kind(Layer layer) {
        this.layer = layer;
    }

    public Layer layer() {
        return layer;
    }

    /** Whether it is a part of the legend of series. */
    public boolean inLegend() {
        return this == LEGEND_FRAME || this == LEGEND_TITLE || this == LEGEND_ENTRY || this == LEGEND_SYMBOL;
    }

    /** The name in ids and tables, such as {@code grid-line}. */
    @Override
    public String toString() {
        return slug;
    }
}
