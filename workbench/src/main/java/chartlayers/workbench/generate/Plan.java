package chartlayers.workbench.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Keyed;
import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.Json;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.paradigms.Paradigm;
import chartlayers.scenes.paradigms.Paradigms;
import java.io.Serializable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Everything that decides a benchmark's bytes.
 *
 * @param charts for each paradigm, in all splits
 */
record Plan(
        long seed,
        int charts,
        List<Paradigm> paradigms,
        List<String> splits,
        boolean edits,
        boolean twins,
        HoldOut holdOut)
        implements Serializable {
    static final String TEST = "test";

    private static final int MOST_CHARTS = 100_000;

    /** A user's recipe is a lambda with no identity of its own, so up to this many of its scenes stand for it. */
    private static final int SCENES_PROBED = 200;

    /** A chart that is still to be made. */
    record Slot(String id, String paradigm, int number) implements Keyed {
        String split() {
            return number % 10 == 0 ? TEST : number % 10 == 1 ? "validation" : "train";
        }
    }

    Plan {
        if (charts < 1 || charts > MOST_CHARTS) {
            throw new InputException("charts per paradigm must be from 1 to 100,000, not " + charts);
        }
        if (paradigms.isEmpty() || splits.isEmpty()) {
            throw new InputException("a benchmark needs at least one paradigm and one split");
        }
        for (String split : splits) {
            NearMiss.find("split", split, Item.SPLITS, each -> each);
        }
        var names = new HashSet<String>();
        for (Paradigm paradigm : paradigms) {
            if (!names.add(paradigm.name().toLowerCase(Locale.ROOT))) {
                throw new InputException("two paradigms are called \"" + paradigm.name() + "\"; give one another name");
            }
        }
        // The order in which they were given must not make another benchmark.
        paradigms =
                paradigms.stream().sorted(Comparator.comparing(Paradigm::name)).toList();
        splits = Item.SPLITS.stream().filter(splits::contains).toList();
    }

    static Plan paper() {
        return new Plan(0, 200, Paradigms.ALL, Item.SPLITS, true, true, HoldOut.NOTHING);
    }

    /** The charts of the chosen splits, by number and then paradigm. */
    List<Slot> slots() {
        return IntStream.range(0, charts)
                .boxed()
                .flatMap(number -> paradigms.stream()
                        .map(Paradigm::name)
                        .map(name -> new Slot(String.format(Locale.ROOT, "%s-%04d", name, number), name, number)))
                .filter(slot -> splits.contains(slot.split()))
                .toList();
    }

    Paradigm paradigm(String name) {
        return NearMiss.find("paradigm", name, paradigms, Paradigm::name);
    }

    Dice dice(String paradigm, int number) {
        return new Dice(seed).of(paradigm, number);
    }

    /** Refuses what cannot work, and returns the settings as the manifest holds them. */
    Map<String, Object> checkedSettings() {
        var recipes = new TreeMap<String, Object>();
        for (Paradigm paradigm : paradigms) {
            var sample = new Fingerprint();
            sample.add(
                    "choices",
                    Json.line(List.of(paradigm.themes(), paradigm.topics())).getBytes(UTF_8));
            boolean builtIn =
                    Paradigms.ALL.stream().anyMatch(each -> each.recipe().equals(paradigm.recipe()));
            for (int number = 0; number < Math.min(charts, builtIn ? 1 : SCENES_PROBED); number++) {
                Interrupts.check();
                sample.add(
                        "scene " + number,
                        paradigm.scene(dice(paradigm.name(), number)).json().getBytes(UTF_8));
            }
            recipes.put(
                    paradigm.name(),
                    Map.of(
                            "settings",
                            paradigm.settings(),
                            "sample",
                            sample.hex().substring(0, 16)));
        }
        holdOut.check(this);
        if (slots().stream().allMatch(holdOut::bars)) {
            throw new InputException("these settings leave no chart in " + String.join(" or ", splits)
                    + ": of every ten charts the first is test, the second validation and the rest train"
                    + (holdOut.paradigms().isEmpty() ? "" : ", and a held-out paradigm has only test charts"));
        }
        return Map.of(
                "charts_per_paradigm", charts,
                "paradigms", recipes,
                "splits", splits,
                "edits", edits,
                "twins", twins,
                "hold_out", holdOut.byKind());
    }
}
