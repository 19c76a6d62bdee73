package chartlayers.scenes.dsl;

/**
 * A reference line, or a band when its two values differ.
 *
 * @param name the words on it, or the empty string
 * @param onX whether its values are on the x axis
 */
public record Rule(String name, double from, double to, boolean onX) implements Part {
    public Rule {
        Stage.within("the value of the reference \"" + name + "\"", from, -Numbers.LIMIT, Numbers.LIMIT);
        Stage.within("the upper value of the reference \"" + name + "\"", to, from, Numbers.LIMIT);
    }

    /** With its values on the x axis. */
    public Rule alongX() {
        return Copy.with(this, "onX", true);
    }
}
