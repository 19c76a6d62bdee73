package chartlayers.scenes.dsl;

/**
 * The colorbar of a heatmap, or the size legend of a bubble chart.
 *
 * @param radius that of the largest bubble in the size legend, in pixels
 */
public record Key(String title, boolean shown, double radius) implements Part {
    public Key {
        Stage.within("the largest bubble's radius", radius, 2, 200);
    }

    /** With another radius for the largest bubble, in pixels. */
    public Key radius(double pixels) {
        return Copy.with(this, "radius", pixels);
    }
}
