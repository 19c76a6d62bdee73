package chartlayers.analyses.studies;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Outcome;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What became of a benchmark's candidate items. */
final class Accounting {
    private static final String KIND = "kind";
    private static final String ITEMS = "items";
    private static final String COUNT = "count";

    private Accounting() {}

    static Study of(BenchmarkFolder benchmark) {
        var study = Study.titled("Candidates, drops and kept items");
        var kept = Map.of("questions", benchmark.questions(), "edits", benchmark.edits());
        var drops = benchmark.manifest().drops();
        for (String kind : List.of("questions", "edits")) {
            List<? extends Item> items = kept.getOrDefault(kind, List.of());
            var reasons = new TreeMap<>(drops.getOrDefault(kind, Map.of()));
            int dropped = reasons.values().stream().mapToInt(Integer::intValue).sum();
            study.add(row(kind, "candidates", items.size() + dropped));
            reasons.forEach((reason, count) -> study.add(row(kind, "dropped: " + reason, count)));
            study.add(bySplit(kind, "kept", items));
            items.stream()
                    .collect(groupingBy(
                            item -> (Part.styleOf(item) + " " + Outcome.familyOf(item)).strip(),
                            TreeMap::new,
                            toList()))
                    .forEach((family, some) -> study.add(bySplit(kind, "kept: " + family, some)));
        }
        new TreeMap<>(drops).forEach((kind, reasons) -> {
            if (!kept.containsKey(kind)) {
                new TreeMap<>(reasons).forEach((reason, count) -> study.add(row(kind, "dropped: " + reason, count)));
            }
        });
        return study.headedBy(KIND).build();
    }

    private static StudyRow row(String kind, String items, int count) {
        return StudyRow.of(KIND, kind).with(ITEMS, items).with(COUNT, count);
    }

    private static StudyRow bySplit(String kind, String name, List<? extends Item> items) {
        StudyRow row = row(kind, name, items.size());
        for (String split : Item.SPLITS) {
            row = row.with(split, (int)
                    items.stream().filter(item -> item.split().equals(split)).count());
        }
        return row;
    }
}
