package chartlayers.workbench.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.Manifest;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.workbench.loop.RunLoop;
import chartlayers.workbench.loop.Schedule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Coordinates one {@code generate}: claims the folder, has the charts made, and publishes tables and manifest. */
final class BenchmarkWriter {
    /** Holds the seed and settings while the benchmark is unfinished, as a manifest with nothing counted. */
    private static final String UNFINISHED = "unfinished.json";

    private final Path folder;
    private final Plan plan;
    private final Manifest blank;

    BenchmarkWriter(Path folder, Plan plan) {
        this.folder = folder;
        this.plan = plan;
        this.blank = new Manifest(Manifest.FORMAT, plan.seed(), plan.checkedSettings(), Map.of(), Map.of(), "");
    }

    void write(Schedule schedule) {
        // A complete benchmark is only read, so it may lie in a folder that cannot be written.
        if (holds(Manifest.FILE) && !Files.exists(folder.resolve(UNFINISHED))) {
            return;
        }
        refuseOthersFiles();
        try (var loop = RunLoop.lock(folder)) {
            if (!holds(Manifest.FILE)) {
                refuseOthersFiles();
                StoredFiles.publishJson(folder.resolve(UNFINISHED), blank);
                publish(charts(loop, schedule));
            }
            loop.discardJournals();
            Files.deleteIfExists(folder.resolve(UNFINISHED));
        } catch (IOException e) {
            throw FileErrors.cannot("write in " + folder, e);
        }
    }

    private List<ChartRow> charts(RunLoop loop, Schedule schedule) throws IOException {
        var job = new ChartJob(folder.toAbsolutePath().toString(), plan);
        List<Plan.Slot> slots = plan.slots();
        Set<String> damaged = loop.rowsSoFar(job, slots, List.of()).stream()
                .filter(row -> !row.files().intact(folder, row.id()))
                .map(ChartRow::id)
                .collect(toSet());
        // A chart comes out the same every time, so its journalled row holds for the new files too.
        job.work(slots.stream().filter(slot -> damaged.contains(slot.id())).toList(), row -> {});
        Path charts = Files.createDirectories(folder.resolve(BenchmarkFolder.CHARTS));
        try {
            return loop.complete(job, slots, List.of(), schedule);
        } catch (RuntimeException e) {
            // With no chart begun there is nothing to resume, and the folder need not be bound to these settings.
            if (charts.toFile().delete()) {
                Files.delete(folder.resolve(UNFINISHED));
                loop.discardIfVacant();
            }
            throw e;
        }
    }

    private void publish(List<ChartRow> charts) throws IOException {
        List<QuestionRow> questions = Dealer.deal(charts);
        List<EditRow> edits =
                charts.stream().flatMap(chart -> chart.edits().stream()).toList();
        var fingerprint = new Fingerprint();
        publish(BenchmarkFolder.QUESTIONS, QuestionRow.class, questions, fingerprint);
        publish(BenchmarkFolder.EDITS, EditRow.class, edits, fingerprint);

        var counts = new TreeMap<>(
                Map.of(ChartRow.CHARTS, 0, ChartRow.QUESTIONS, questions.size(), ChartRow.EDITS, edits.size()));
        var drops = new TreeMap<String, Map<String, Integer>>();
        for (ChartRow chart : charts) {
            if (chart.kept()) {
                counts.merge(ChartRow.CHARTS, 1, Integer::sum);
                fingerprint.add(chart.id(), chart.files().hash().getBytes(UTF_8));
            }
            chart.candidates().forEach((kind, count) -> counts.merge("candidate_" + kind, count, Integer::sum));
            chart.drops().forEach((kind, reasons) -> {
                Map<String, Integer> total = drops.computeIfAbsent(kind, key -> new TreeMap<>());
                reasons.forEach((reason, count) -> total.merge(reason, count, Integer::sum));
            });
        }
        var sets = new HashSet<String>();
        for (QuestionRow question : questions) {
            if (question.twins() == null || sets.add(question.twins())) {
                counts.merge(question.family() + (question.twins() == null ? "_named" : "_twin_sets"), 1, Integer::sum);
            }
        }
        StoredFiles.publishJson(
                folder.resolve(Manifest.FILE),
                new Manifest(Manifest.FORMAT, plan.seed(), blank.settings(), counts, drops, fingerprint.hex()));
    }

    private <R extends Record> void publish(String name, Class<R> type, List<R> rows, Fingerprint fingerprint)
            throws IOException {
        Path file = folder.resolve(name);
        StoredFiles.publishRows(file, type, rows);
        fingerprint.add(name, file);
    }

    private void refuseOthersFiles() {
        if (!holds(UNFINISHED) && !RunLoop.isVacant(folder)) {
            throw new InputException(folder
                    + (Files.isDirectory(folder) ? " holds other files" : " is a file")
                    + "; give a new or empty folder");
        }
    }

    /** Whether the folder has this manifest. One of other settings is refused. */
    private boolean holds(String name) {
        if (!Files.isRegularFile(folder.resolve(name))) {
            return false;
        }
        Manifest found = StoredFiles.readJson(folder.resolve(name), Manifest.class, Manifest.FORMAT);
        if (found.settings() == null) {
            // Another program's manifest may happen to have a format version.
            return false;
        }
        Settings.difference(found, blank).ifPresent(difference -> {
            throw new InputException(folder + " holds " + (name.equals(UNFINISHED) ? "an unfinished" : "a")
                    + " benchmark of other settings (" + difference + "); give another folder, or delete that one");
        });
        return true;
    }
}
