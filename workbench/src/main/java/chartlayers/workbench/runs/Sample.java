package chartlayers.workbench.runs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import chartlayers.analyses.store.Keyed;
import chartlayers.scenes.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;

/** The seeded, stratified sample that a limit takes. */
public final class Sample {
    private static final Dice DICE = new Dice(0).of("sample");

    private Sample() {}

    /**
     * At most {@code limit} items, in their own order, with each stratum in proportion.
     *
     * @param setOf items with the same key are taken together or not at all
     * @param strata from the coarsest to the finest
     */
    public static <I extends Keyed> List<I> of(
            List<I> items, int limit, Function<I, String> setOf, List<Function<I, String>> strata) {
        var sets = items.stream().collect(groupingBy(setOf, TreeMap::new, toList()));
        var taken = new HashSet<String>();
        for (List<I> set : interleaved(List.copyOf(sets.values()), strata)) {
            if (taken.size() + set.size() <= limit) {
                set.forEach(item -> taken.add(item.id()));
            }
        }
        return items.stream().filter(item -> taken.contains(item.id())).toList();
    }

    /** An order in which every prefix is a stratified sample, and one set of each stratum comes first. */
    private static <I extends Keyed> List<List<I>> interleaved(List<List<I>> sets, List<Function<I, String>> strata) {
        record Placed<T>(List<T> set, double position, long luck) {}
        var placed = new ArrayList<Placed<I>>();
        Function<I, String> stratumOf = strata.isEmpty() ? Keyed::id : strata.get(0);
        for (var stratum : sets.stream()
                .collect(groupingBy(set -> stratumOf.apply(set.get(0))))
                .values()) {
            var order = strata.isEmpty() ? stratum : interleaved(stratum, strata.subList(1, strata.size()));
            for (int rank = 0; rank < order.size(); rank++) {
                List<I> set = order.get(rank);
                placed.add(new Placed<>(
                        set, (double) rank / order.size(), DICE.bits(set.get(0).id())));
            }
        }
        placed.sort(Comparator.<Placed<I>>comparingDouble(Placed::position).thenComparingLong(Placed::luck));
        return placed.stream().map(Placed::set).toList();
    }
}
