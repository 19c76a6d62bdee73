package chartlayers.workbench.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.progress.Progress;
import chartlayers.workbench.runs.Selection;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Takes replies or images made elsewhere as an ordinary run, if there is exactly one for each selected item. */
public final class Import {
    private static final String REFUSED = "nothing was imported";
    /** What Windows and harnesses leave beside images. */
    private static final String NO_IMAGE = "(?i)\\..*|.*\\.(jsonl?|csv|txt|log|md|db|ini)";

    private Import() {}

    /** A reply or an image, and where it was found. */
    record Given<T>(String id, String place, T value) {}

    /** Replies from JSON Lines or CSV, each with an {@code id} and a {@code response}. */
    public static QuestionRun replies(Selection items, String model, Path file) {
        var offenders = new Offenders();
        var given = ReplyFile.read(file, offenders);
        var replies = matched(
                given, items.questions(), items.benchmark().questions(), file + " has no reply to it", offenders);
        offenders.refuse(REFUSED);
        return items.replies(model, replies);
    }

    /** Images from a folder, each named by its edit's id, with any ending. */
    public static EditRun images(Selection items, String editor, Path folder) {
        var offenders = new Offenders();
        var given = imagesIn(folder, items.benchmark().edits());
        var images =
                matched(given, items.edits(), items.benchmark().edits(), folder + " has no image of it", offenders);
        List<Optional<String>> faults;
        try (var progress = Progress.start("Checking images", Progress.Unit.ITEMS, 0, given.size())) {
            var checked = new AtomicLong();
            faults = given.parallelStream()
                    .map(image -> {
                        var fault = fault(image.value);
                        progress.update(checked.incrementAndGet(), "");
                        return fault;
                    })
                    .toList();
        }
        for (int i = 0; i < given.size(); i++) {
            String id = given.get(i).id;
            faults.get(i).ifPresent(fault -> offenders.add(id, fault));
        }
        offenders.refuse(REFUSED);
        return items.images(editor, images);
    }

    private static List<Given<Path>> imagesIn(Path folder, List<? extends Item> edits) {
        // A run's own images are named like this, in case an id holds a sign that no file name can.
        var ids = new HashMap<String, String>();
        edits.forEach(edit -> ids.put(URLEncoder.encode(edit.id(), UTF_8), edit.id()));
        try (var files = Files.list(folder)) {
            return files.filter(file -> !Files.isDirectory(file)
                            && !file.getFileName().toString().matches(NO_IMAGE))
                    .sorted()
                    .map(file -> {
                        String name = MoreFiles.getNameWithoutExtension(file);
                        return new Given<>(ids.getOrDefault(name, name), file.toString(), file);
                    })
                    .toList();
        } catch (IOException e) {
            throw new InputException(folder + " is not a folder that can be read", e);
        }
    }

    private static Optional<String> fault(Path image) {
        Interrupts.check();
        try {
            Images.with(image, Raster::width);
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private static <T> Map<String, T> matched(
            List<Given<T>> given,
            List<? extends Item> selected,
            List<? extends Item> all,
            String absent,
            Offenders offenders) {
        Set<String> wanted = selected.stream().map(Item::id).collect(toSet());
        Set<String> known = all.stream().map(Item::id).collect(toSet());
        var places = new HashMap<String, String>();
        var values = new HashMap<String, T>();
        for (Given<T> each : given) {
            String first = places.putIfAbsent(each.id, each.place);
            if (!known.contains(each.id)) {
                offenders.add(each.id, each.place + ": the id is unknown to this benchmark");
            } else if (!wanted.contains(each.id)) {
                offenders.add(
                        each.id, each.place + ": the id is not among the selected items; select as for the export");
            } else if (first != null) {
                offenders.add(each.id, each.place + ": the id is repeated from " + first);
            }
            values.put(each.id, each.value);
        }
        selected.stream()
                .filter(item -> !values.containsKey(item.id()))
                .forEach(item -> offenders.add(item.id(), "missing: " + absent));
        return values;
    }
}
