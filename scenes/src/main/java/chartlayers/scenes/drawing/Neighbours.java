package chartlayers.scenes.drawing;

import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the things whose boxes meet by sweeping from left to right, so that distant ones are never compared. */
final class Neighbours {
    /** Two places in a list, the earlier first. */
    record Pair(int earlier, int later) {}

    private static final int MAX_PAIRS = 2_000_000;

    private Neighbours() {}

    /** The pairs of boxes that meet, in the order of the list. */
    static List<Pair> of(List<Box> boxes) {
        int[] order = IntStream.range(0, boxes.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> boxes.get(i).left()))
                .mapToInt(i -> i)
                .toArray();
        var pairs = new ArrayList<Pair>();
        for (int i = 0; i < order.length; i++) {
            Interrupts.check();
            Box box = boxes.get(order[i]);
            for (int j = i + 1; j < order.length && boxes.get(order[j]).left() < box.right(); j++) {
                if (box.meets(boxes.get(order[j]))) {
                    pairs.add(new Pair(Math.min(order[i], order[j]), Math.max(order[i], order[j])));
                }
            }
            if (pairs.size() > MAX_PAIRS) {
                throw new InputException("more than 2,000,000 pairs of elements touch, which is too many to list");
            }
        }
        pairs.sort(Comparator.comparingInt(Pair::earlier).thenComparingInt(Pair::later));
        return pairs;
    }
}
