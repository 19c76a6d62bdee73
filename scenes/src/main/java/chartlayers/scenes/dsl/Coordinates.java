package chartlayers.scenes.dsl;

/** How data becomes places in the picture. */
public enum Coordinates {
    /** x across and y up. */
    CARTESIAN,
    /** Cartesian on its side: x down and y across. */
    HORIZONTAL,
    /** x around and y outwards. */
    POLAR,
    /** x across, the series in depth and y up, seen from elevation 24° and azimuth −58°. */
    PROJECTED;

    /** Whether its two axes are straight lines on the page, upright or on their side. */
    public boolean flat() {
        return this == CARTESIAN || this == HORIZONTAL;
    }
}
