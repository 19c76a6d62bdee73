package chartlayers.analyses.plots;

import chartlayers.analyses.statistics.Estimate;

/**
 * One figure to plot, with its interval.
 *
 * @param place its row among dots, or its position along a line
 * @param chance what guessing scores there, or NaN
 */
public record Reading(String panel, String series, String place, Estimate estimate, double chance) {
    /** What joins the parts of a name. */
    public static final String JOINT = " · ";
}
