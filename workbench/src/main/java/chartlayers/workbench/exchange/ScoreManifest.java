package chartlayers.workbench.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import chartlayers.analyses.scoring.Normalisation;
import chartlayers.analyses.scoring.PixelScores;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.analyses.tables.UserTables;
import chartlayers.analyses.tables.UserTables.Line;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.workbench.exchange.ScoreJob.Scored;
import chartlayers.workbench.exchange.ScoreJob.Triple;
import chartlayers.workbench.loop.RunLoop;
import chartlayers.workbench.loop.Schedule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/**
 * A CSV file that lists anyone's images under {@code id}, {@code input}, {@code reference} and {@code prediction}, with
 * paths relative to itself. All of its rows are scored, or none is.
 */
public record ScoreManifest(Path file, Normalisation normalisation, Schedule schedule) {
    private static final String[] COLUMNS = {"id", "input", "reference", "prediction"};
    /** Rows that share an input are split into batches, so that each core has about this many to take. */
    private static final int BATCHES_PER_CORE = 12;

    public static ScoreManifest of(Path file) {
        return new ScoreManifest(file, Normalisation.CENTRE, Schedule.DEFAULT);
    }

    /** Stretches predictions of another size back, where the protocol crops or pads them. */
    public ScoreManifest stretched() {
        return new ScoreManifest(file, Normalisation.STRETCH, schedule);
    }

    public ScoreManifest on(Schedule where) {
        return new ScoreManifest(file, normalisation, where);
    }

    /** The scores, with nothing left on disk. */
    public ManifestScores score() {
        List<Line> lines = UserTables.columns(file, COLUMNS);
        // A cluster's workers see the manifest's folder, but not this machine's temporary one.
        Path parent = schedule.master() == null ? Path.of(System.getProperty("java.io.tmpdir")) : folder();
        Path work = parent.resolve(".chartlayers-scoring-" + UUID.randomUUID());
        try {
            return score(lines, work);
        } finally {
            FileUtils.deleteQuietly(work.toFile()); // No later call could resume it.
        }
    }

    /** Writes the scores as CSV too. After an interruption, the same call goes on where it stopped. */
    public ManifestScores scoreTo(Path out) {
        List<Line> lines = UserTables.columns(file, COLUMNS);
        Path target = writable(out);
        var scores = score(lines, target.resolveSibling("." + target.getFileName() + ".scoring"));
        StoredFiles.publish(target, scores.csv().getBytes(UTF_8));
        return scores;
    }

    private ManifestScores score(List<Line> lines, Path work) {
        var offenders = new Offenders();
        var idOf = new LinkedHashMap<Triple, String>();
        var firstLines = new HashMap<String, Integer>();
        var seen = new HashMap<String, Integer>();
        int batchSize =
                1 + lines.size() / (BATCHES_PER_CORE * Runtime.getRuntime().availableProcessors());
        for (Line line : lines) {
            String id = line.cell(0);
            String place = file + ", line " + line.number() + ": ";
            Integer first = firstLines.putIfAbsent(id, line.number());
            if (first != null && !id.isEmpty()) {
                offenders.add(id, place + "the id is repeated from line " + first);
            }
            int blank = line.cells().indexOf("");
            if (blank >= 0) {
                offenders.add(id, place + "the " + COLUMNS[blank] + " cell is empty");
            } else {
                idOf.put(triple(line, (seen.merge(line.cell(1), 1, Integer::sum) - 1) / batchSize), id);
            }
        }
        Map<String, Scored> rows = run(new ArrayList<>(idOf.keySet()), work);
        idOf.forEach((triple, id) ->
                requireNonNull(rows.get(triple.id())).faults().forEach(fault -> offenders.add(id, fault)));
        offenders.refuse("no scores were written");
        var scores = new LinkedHashMap<String, PixelScores>();
        idOf.forEach((triple, id) -> scores.put(
                id, requireNonNull(requireNonNull(rows.get(triple.id())).scores())));
        return new ManifestScores(scores);
    }

    private Map<String, Scored> run(List<Triple> triples, Path work) {
        triples.sort(Comparator.comparing(Triple::reference));
        var rows = new HashMap<String, Scored>();
        try (var loop = RunLoop.lock(work)) {
            loop.complete(new ScoreJob(normalisation), triples, List.of(), schedule)
                    .forEach(row -> rows.put(row.id(), row));
            loop.discardIfVacant();
        }
        return rows;
    }

    /** Its id changes with its files, so that no journal of an interrupted run speaks for images replaced since. */
    private Triple triple(Line line, int batch) {
        List<Path> images = images(line);
        var state = new StringBuilder(line.number() + " " + normalisation);
        for (Path image : images) {
            state.append(' ').append(image).append(' ').append(image.toFile().length());
            state.append(' ').append(image.toFile().lastModified());
        }
        return new Triple(
                UUID.nameUUIDFromBytes(state.toString().getBytes(UTF_8)).toString(),
                batch + " " + images.get(0),
                images.get(0).toString(),
                images.get(1).toString(),
                images.get(2).toString());
    }

    /** A manifest made on Windows has backslashes. */
    private List<Path> images(Line line) {
        return line.cells().subList(1, COLUMNS.length).stream()
                .map(cell -> folder().resolve(cell.replace('\\', '/').replace("\0", "")))
                .toList();
    }

    private Path folder() {
        return requireNonNull(file.toAbsolutePath().getParent());
    }

    /** The file to replace, which holds earlier scores or nothing. */
    private static Path writable(Path out) {
        if (!Files.exists(out)) {
            return out.toAbsolutePath();
        } else if (!Files.isRegularFile(out)) {
            throw new InputException(out + " is not an ordinary file; name one for the scores");
        }
        byte[] header = ManifestScores.csvHeader().getBytes(UTF_8);
        try (var in = Files.newInputStream(out)) {
            byte[] start = in.readNBytes(header.length);
            if (start.length > 0 && !Arrays.equals(start, header)) {
                throw new InputException(
                        "the scores would overwrite " + out + ", which holds something else; name another file");
            }
            return out.toRealPath();
        } catch (IOException e) {
            throw FileErrors.cannot("write " + out, e);
        }
    }
}
