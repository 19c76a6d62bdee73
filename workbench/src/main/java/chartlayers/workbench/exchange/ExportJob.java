package chartlayers.workbench.exchange;

import chartlayers.analyses.answers.PromptText;
import chartlayers.analyses.scoring.Crop;
import chartlayers.analyses.scoring.EditScorer;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Digests;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.Item;
import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.FileErrors;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.Json;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.raster.Raster;
import chartlayers.scenes.raster.Support;
import chartlayers.workbench.exchange.Export.Extra;
import chartlayers.workbench.loop.Job;
import chartlayers.workbench.models.Prompt;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Copies each item's images into an export, and gives its line of {@code metadata.jsonl}. */
record ExportJob(BenchmarkFolder benchmark, PromptText prompt, Set<Extra> extras, String folder)
        implements Job<Item, ExportJob.Entry> {
    record Entry(String id, String split, String json) implements Keyed {}

    @Override
    public String title() {
        return "Exporting";
    }

    @Override
    public Class<Entry> rowType() {
        return Entry.class;
    }

    @Override
    public String chartOf(Item item) {
        return item.chart();
    }

    @Override
    public void work(List<Item> items, Consumer<Entry> done) {
        var images = new EditScorer(benchmark);
        Supplier<Drawing> drawing = Suppliers.memoize(
                () -> StoredCharts.scene(benchmark, items.get(0).chart()).drawing());
        for (Item item : items) {
            Interrupts.check();
            ObjectNode line = Json.MAPPER
                    .createObjectNode()
                    .put("id", item.id())
                    .put("chart", item.chart())
                    .put("paradigm", item.paradigm())
                    .put("family", item.family());
            try {
                if (item instanceof QuestionRow question) {
                    describe(question, line, drawing);
                } else if (item instanceof EditRow edit) {
                    describe(edit, line, images);
                }
            } catch (IOException e) {
                throw FileErrors.cannot("export " + item.id(), e);
            }
            done.accept(new Entry(item.id(), item.split(), line.toString()));
        }
    }

    private void describe(QuestionRow question, ObjectNode line, Supplier<Drawing> drawing) throws IOException {
        line.put("file_name", copy(question, question.image()))
                .put("style", question.style())
                .put("question", question.question());
        question.choices().forEach(line.putArray("choices")::add);
        var blind = prompt.fill(question.question(), question.choices(), false);
        line.put("text_only_prompt", blind.before() + blind.after());

        var words = prompt.fill(question.question(), question.choices(), true);
        ArrayNode messages = line.putArray("messages");
        ArrayNode asked = turn(messages, "user");
        say(asked, words.before());
        asked.addObject().put("type", "image");
        say(asked, words.after());
        if (extras.contains(Extra.ANSWERS)) {
            say(turn(messages, "assistant"), Prompt.letter(question.answer()));
            line.put("answer", question.answer());
        }
        if (locates()) {
            Drawing chart = drawing.get();
            locate(question, chart.element(question.element()).support(), chart.width(), chart.height(), line);
        }
    }

    private void describe(EditRow edit, ObjectNode line, EditScorer images) throws IOException {
        line.put("file_name", copy(edit, edit.input()))
                .put("category", edit.category())
                .put("subtype", edit.subtype())
                .put("instruction", edit.instruction());
        if (extras.contains(Extra.ANSWERS)) {
            line.put("reference_file_name", copy(edit, edit.reference()));
        }
        if (locates()) {
            Raster input = images.input(edit);
            locate(
                    edit,
                    Support.differing(input, images.reference(edit), (x, y) -> true),
                    input.width(),
                    input.height(),
                    line);
        }
    }

    private static ArrayNode turn(ArrayNode messages, String role) {
        return messages.addObject().put("role", role).putArray("content");
    }

    private static void say(ArrayNode content, String text) {
        if (!text.isEmpty()) {
            content.addObject().put("type", "text").put("text", text);
        }
    }

    private boolean locates() {
        return extras.contains(Extra.BOXES) || extras.contains(Extra.MASKS);
    }

    private void locate(Item item, Support pixels, int width, int height, ObjectNode line) throws IOException {
        if (extras.contains(Extra.BOXES)) {
            Crop box = Crop.of(pixels).orElseThrow();
            line.putArray("box").add(box.left()).add(box.top()).add(box.right()).add(box.bottom());
        }
        if (extras.contains(Extra.MASKS)) {
            int[] mask = new int[width * height];
            Arrays.fill(mask, 0xff000000);
            pixels.forEach((x, y) -> mask[y * width + x] = 0xffffffff);
            String name = "masks/" + Digests.ofText(item.id()) + ".png";
            Files.write(place(item, name), new Raster(width, height, mask).png());
            line.put("mask_file_name", name);
        }
    }

    /** Under a name that says nothing, since a twin's own may tell its answer. */
    private String copy(Item item, String image) throws IOException {
        String name = "images/" + Digests.ofText(image) + ".png";
        Files.copy(benchmark.file(image), place(item, name), StandardCopyOption.REPLACE_EXISTING);
        return name;
    }

    private Path place(Item item, String name) throws IOException {
        Path file = StoredFiles.inside(Files.createDirectories(Path.of(folder)), item.split() + "/" + name);
        Files.createDirectories(file.getParent());
        return file;
    }
}
