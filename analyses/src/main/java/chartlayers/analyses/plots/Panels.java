package chartlayers.analyses.plots;

import java.awt.Graphics2D;

/** The body of a plot, below its title and legend. */
interface Panels {
    int height();

    void paint(Graphics2D canvas, int top);
}
