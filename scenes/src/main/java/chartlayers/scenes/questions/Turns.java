package chartlayers.scenes.questions;

import static java.util.stream.Collectors.groupingBy;

import chartlayers.scenes.Dice;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Orders that depend only on what is ordered, so that one more element moves no other. */
final class Turns {
    private Turns() {}

    /** The items by a hash of their keys. */
    static <T> List<T> byLot(Collection<T> items, Function<T, String> key, Dice dice) {
        record Drawn<I>(I item, long lot) {}
        return items.stream()
                .map(item -> new Drawn<>(item, dice.bits(key.apply(item))))
                .sorted(Comparator.comparingLong(Drawn::lot))
                .map(Drawn::item)
                .toList();
    }

    /** The items in groups, and the groups by lot. */
    static <T> List<List<T>> groups(List<T> items, Function<T, String> group, Dice dice) {
        return byLot(items.stream().collect(groupingBy(group)).values(), each -> group.apply(each.get(0)), dice);
    }

    /** The first of each group, then the second of each, and so on. */
    static <T> List<T> of(List<T> items, Function<T, String> group, Dice dice) {
        var ranks = new ArrayList<List<T>>();
        for (List<T> each : groups(items, group, dice)) {
            for (int rank = 0; rank < each.size(); rank++) {
                if (rank == ranks.size()) {
                    ranks.add(new ArrayList<>());
                }
                ranks.get(rank).add(each.get(rank));
            }
        }
        return ranks.stream().flatMap(List::stream).toList();
    }
}
