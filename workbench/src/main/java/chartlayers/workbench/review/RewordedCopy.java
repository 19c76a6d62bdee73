package chartlayers.workbench.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Manifest;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.Json;
import chartlayers.workbench.models.Vlm;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a benchmark that is another but for some of its words. */
final class RewordedCopy {
    private RewordedCopy() {}

    static BenchmarkFolder write(BenchmarkFolder source, Path target, Vlm model, Map<Wording, String> texts) {
        if (!Files.exists(target.resolve(Manifest.FILE))) {
            shareCharts(source, target);
            table(target.resolve(BenchmarkFolder.QUESTIONS), QuestionRow.class, "question", source.questions(), texts);
            table(target.resolve(BenchmarkFolder.EDITS), EditRow.class, "instruction", source.edits(), texts);
            StoredFiles.publishJson(target.resolve(Manifest.FILE), manifest(source, model, texts));
        }
        return BenchmarkFolder.open(target);
    }

    private static <I extends Record & Item> void table(
            Path file, Class<I> type, String column, List<I> items, Map<Wording, String> texts) {
        List<I> rows = items.stream()
                .map(item -> {
                    String text = texts.get(Wording.of(item));
                    return text == null ? item : Json.MAPPER.convertValue(reworded(item, column, text), type);
                })
                .toList();
        StoredFiles.publishRows(file, type, rows);
    }

    private static ObjectNode reworded(Item item, String column, String text) {
        ObjectNode row = Json.MAPPER.valueToTree(item);
        if (item instanceof QuestionRow question) {
            row.put("wording", question.wording() + ", reworded");
        }
        return row.put(column, text);
    }

    private static Manifest manifest(BenchmarkFolder source, Vlm model, Map<Wording, String> texts) {
        Manifest old = source.manifest();
        var settings = new HashMap<>(old.settings());
        settings.putIfAbsent(Run.REWORDED_FROM, old.fingerprint());
        settings.put(Run.REWORDED_BY, model.identity().getOrDefault("name", model.spec()));
        var counts = new HashMap<>(old.counts());
        counts.put("reworded", texts.size());
        var byId = new TreeMap<String, String>();
        texts.forEach((wording, text) -> byId.put(wording.id(), text));
        String fingerprint = Hashing.sha256()
                .hashString(old.fingerprint() + Json.line(byId), UTF_8)
                .toString();
        return new Manifest(old.format(), old.seed(), settings, counts, old.drops(), fingerprint);
    }

    /** The images are gigabytes and never change, so they are hard links wherever the disk allows. */
    private static void shareCharts(BenchmarkFolder source, Path target) {
        Path charts = source.file(BenchmarkFolder.CHARTS);
        try (var files = Files.walk(charts)) {
            for (Path file : (Iterable<Path>) files::iterator) {
                Interrupts.check();
                Path copy = target.resolve(BenchmarkFolder.CHARTS).resolve(charts.relativize(file));
                if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createDirectories(copy);
                    continue;
                }
                Files.deleteIfExists(copy);
                try {
                    Files.createLink(copy, file);
                } catch (IOException | UnsupportedOperationException anotherDisk) {
                    Files.copy(file, copy, LinkOption.NOFOLLOW_LINKS);
                }
            }
        } catch (IOException e) {
            throw FileErrors.cannot("copy " + charts + " to " + target, e);
        }
    }
}
