package chartlayers.analyses.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;

import chartlayers.analyses.store.Answered;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Run;
import chartlayers.scenes.Dice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Chooses the charts or edits that the browser holds: a few that runs share, and some of every run. */
final class ItemSample {
    private static final Dice DICE = new Dice(0).of("report");

    private ItemSample() {}

    /**
     * About so many keys, even across the strata. A run that has invalid or failed items gets one of them too.
     *
     * @param keyOf what is sampled: an item's chart, or its own id
     */
    static Set<String> of(
            List<? extends Run> runs, int size, Function<Item, String> keyOf, Function<Item, String> stratumOf) {
        var keys = new HashSet<String>();
        var queues = new ArrayList<List<String>>();
        var queued = new ArrayList<List<? extends Item>>();
        for (Run run : runs) {
            // Runs on the same items would only offer the same keys again.
            if (!queued.contains(run.items())) {
                queued.add(run.items());
                queues.add(queue(run.items(), size, keyOf, stratumOf));
            }
        }
        for (int turn = 0; turn < size && keys.size() < size; turn++) {
            for (List<String> queue : queues) {
                if (turn < queue.size() && (turn == 0 || keys.size() < size)) {
                    keys.add(queue.get(turn));
                }
            }
        }
        for (Run run : runs) {
            List<String> troubled = run.outcomes().stream()
                    .filter(outcome -> outcome instanceof Answered answer
                            ? answer.invalid()
                            : !outcome.result().replied())
                    .map(outcome -> keyOf.apply(outcome.item()))
                    .toList();
            if (!troubled.isEmpty() && troubled.stream().noneMatch(keys::contains)) {
                keys.add(troubled.get(0));
            }
        }
        return keys;
    }

    /** The first of each stratum in a seeded order, then the second of each, and so on. */
    private static List<String> queue(
            List<? extends Item> all, int size, Function<Item, String> keyOf, Function<Item, String> stratumOf) {
        Map<String, Integer> turns = new HashMap<>();
        all.stream().collect(groupingBy(stratumOf)).forEach((stratum, items) -> {
            List<String> first = items.stream()
                    .map(keyOf)
                    .distinct()
                    .map(key -> Map.entry(key, DICE.bits(key)))
                    .sorted(Map.Entry.comparingByValue())
                    .limit(size)
                    .map(Map.Entry::getKey)
                    .toList();
            first.forEach(key -> turns.put(key, first.indexOf(key)));
        });
        return turns.entrySet().stream()
                .sorted(comparing((Map.Entry<String, Integer> turn) -> turn.getValue())
                        .thenComparing(comparingLong(turn -> DICE.of("order").bits(turn.getKey()))))
                .map(Map.Entry::getKey)
                .toList();
    }
}
