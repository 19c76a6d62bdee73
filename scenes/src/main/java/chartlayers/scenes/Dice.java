package chartlayers.scenes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Random choices by name. Each is a hash of the seed and of the names that lead to it, so adding a choice changes no
 * other, and nothing depends on the order of calls or on threads.
 */
public record Dice(long seed) {
    /** Dice of their own for one part of a larger thing, such as {@code dice.of("series", 2)}. */
    public Dice of(Object... names) {
        long hash = seed;
        for (Object name : names) {
            hash = fold(hash, name.toString());
        }
        return new Dice(hash);
    }

    /** 64 random bits. */
    public long bits(String name) {
        return fold(seed, name);
    }

    /** A number from {@code low} up to, but not including, {@code high}. */
    public double uniform(String name, double low, double high) {
        return low + (high - low) * ((bits(name) >>> 11) * 0x1p-53);
    }

    /** A whole number from {@code low} to {@code high}, both included. */
    public int between(String name, int low, int high) {
        if (high < low) {
            throw new InputException("the choice \"" + name + "\" cannot be from " + low + " to " + high);
        }
        return (int) (low + Math.floorMod(bits(name), (long) high - low + 1));
    }

    /** A draw from the standard normal distribution. */
    public double normal(String name) {
        var own = of(name);
        return StrictMath.sqrt(-2 * StrictMath.log(1 - own.uniform("radius", 0, 1)))
                * StrictMath.cos(own.uniform("angle", 0, 2 * Math.PI));
    }

    /** True with the given probability. */
    public boolean chance(String name, double probability) {
        return uniform(name, 0, 1) < probability;
    }

    /** One of the options. */
    public <T> T pick(String name, List<T> options) {
        if (options.isEmpty()) {
            throw new InputException("the choice \"" + name + "\" has no options");
        }
        return options.get(between(name, 0, options.size() - 1));
    }

    /** The items in a random order. */
    public <T> List<T> shuffled(String name, List<T> items) {
        var own = of(name);
        var order = new ArrayList<>(items);
        for (int i = order.size() - 1; i > 0; i--) {
            Collections.swap(order, i, own.between(Integer.toString(i), 0, i));
        }
        return List.copyOf(order);
    }

    private static long fold(long hash, String name) {
        long folded = mix(hash + name.length());
        for (int i = 0; i < name.length(); i++) {
            folded = mix(folded + name.charAt(i));
        }
        return folded;
    }

    /** The SplitMix64 step. */
    private static long mix(long value) {
        long z = value + 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
