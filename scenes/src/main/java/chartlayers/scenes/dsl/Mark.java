package chartlayers.scenes.dsl;

import chartlayers.scenes.Slugs;
import java.util.function.BiConsumer;

/** How a series is drawn. On polar coordinates bars make a rose and an area a radar; on projected ones bars stand in 3D. */
public enum Mark {
    BARS,
    LINE,
    AREA,
    POINTS,
    BUBBLES,
    BINS,
    BOXES,
    CELLS,
    SLICE;

    boolean suits(Coordinates coordinates) {
        return switch (coordinates) {
            case CARTESIAN -> this != SLICE;
            case HORIZONTAL -> this != SLICE && this != CELLS;
            case POLAR -> this == BARS || this == AREA || this == SLICE;
            case PROJECTED -> this == BARS;
        };
    }

    /** Whether it rises from zero, which its axis then shows. */
    boolean grounded() {
        return this == BARS || this == AREA || this == BINS || this == SLICE;
    }

    void draw(Plot plot, Series series) {
        BiConsumer<Plot, Series> painter = switch (this) {
            case BARS -> Bars::draw;
            case LINE -> Lines::draw;
            case AREA -> Areas::draw;
            case POINTS -> Points::draw;
            case BUBBLES -> Bubbles::draw;
            case BINS -> Bins::draw;
            case BOXES -> Boxes::draw;
            case CELLS -> Cells::draw;
            case SLICE -> Slices::draw;
        };
        painter.accept(plot, series);
    }

    /** As it is written in a scene, such as {@code bars}. */
    @Override
    public String toString() {
        return Slugs.of(this);
    }
}
