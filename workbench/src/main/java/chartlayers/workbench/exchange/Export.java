package chartlayers.workbench.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import chartlayers.analyses.store.Digests;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.InputException;
import chartlayers.workbench.exchange.ExportJob.Entry;
import chartlayers.workbench.loop.RunLoop;
import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.runs.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Writes items as a folder for each split, with {@code metadata.jsonl} and images, which Hugging Face {@code datasets}
 * loads as an image folder. Nothing in it gives an answer away unless that is asked for. Of the selection it takes the
 * items and the prompt.
 */
public final class Export {
    enum Extra {
        ANSWERS,
        BOXES,
        MASKS
    }

    private final Selection items;
    private final Set<Extra> extras;

    private Export(Selection items, Set<Extra> extras) {
        this.items = items;
        this.extras = extras;
    }

    /** What was written. */
    public record Written(Path folder, int items) {
        @Override
        public String toString() {
            return "exported " + items + (items == 1 ? " item to " : " items to ") + folder;
        }
    }

    public static Export of(Selection items) {
        return new Export(items, EnumSet.noneOf(Extra.class));
    }

    /** Ends each question's chat with the gold reply and gives each edit its reference, as fine-tuning needs. */
    public Export withAnswers() {
        return with(Extra.ANSWERS);
    }

    /** Adds the box of the element asked about, or of the pixels that an edit changes. */
    public Export withBoxes() {
        return with(Extra.BOXES);
    }

    /** Adds the same as an image, white on black. */
    public Export withMasks() {
        return with(Extra.MASKS);
    }

    /** Writes the questions to a new folder. */
    public Written questions(String folder) {
        return write("questions", items.questions(), Path.of(folder));
    }

    /** Writes the edits to a new folder. */
    public Written edits(String folder) {
        return write("edits", items.edits(), Path.of(folder));
    }

    @Override
    public String toString() {
        return "an export; questions(folder) or edits(folder) writes it";
    }

    private Export with(Extra extra) {
        var more = EnumSet.of(extra);
        more.addAll(extras);
        return new Export(items, more);
    }

    /** The folder appears whole or not at all; the same export again goes on with an interrupted one's work. */
    private Written write(String kind, List<? extends Item> chosen, Path folder) {
        Path target = folder.toAbsolutePath().normalize();
        String[] present = target.toFile().list();
        if (present == null ? Files.exists(target) : present.length > 0) {
            throw new InputException(folder + " is there already; name a new or empty folder");
        }
        String identity = String.join(
                "\n",
                kind + extras,
                items.benchmark().manifest().fingerprint(),
                items.prompt().template(),
                chosen.stream().map(Item::id).collect(joining("\n")));
        Path work = target.resolveSibling("." + target.getFileName() + "-" + Digests.ofText(identity));
        Path built = work.resolve("export");
        var job = new ExportJob(items.benchmark(), items.prompt(), extras, built.toString());
        try (var loop = RunLoop.lock(work)) {
            loop.complete(job, List.<Item>copyOf(chosen), List.of(), Schedule.DEFAULT).stream()
                    .collect(groupingBy(Entry::split, mapping(Entry::json, joining("\n", "", "\n"))))
                    .forEach((split, lines) -> StoredFiles.publish(
                            StoredFiles.inside(built, split + "/metadata.jsonl"), lines.getBytes(UTF_8)));
            loop.discardJournals();
            Files.move(built, Files.exists(target) ? target.toRealPath() : target, ATOMIC_MOVE);
            loop.discardIfVacant();
        } catch (IOException e) {
            throw FileErrors.cannot("write " + folder, e);
        }
        return new Written(folder, chosen.size());
    }
}
