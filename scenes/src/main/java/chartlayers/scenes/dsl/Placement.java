package chartlayers.scenes.dsl;

import chartlayers.scenes.drawing.Box;

/**
 * One panel's resolved layout.
 *
 * @param area the plot area
 * @param decimals the least number of decimal places in data labels
 * @param wrap the width at which category labels break
 * @param slant the angle of the labels below the plot area, in degrees
 * @param below the depth of those labels
 * @param beside the width of the labels to its left
 */
public record Placement(
        Box area, Scale x, Scale y, int decimals, double wrap, double slant, double below, double beside) {}
