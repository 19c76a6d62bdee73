package chartlayers.workbench.charxiv;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.filtering;
import static java.util.stream.Collectors.teeing;

import chartlayers.analyses.charxiv.ReplyRow;
import chartlayers.analyses.charxiv.Task;
import chartlayers.analyses.charxiv.Traits;
import chartlayers.analyses.images.Images;
import chartlayers.analyses.store.Result;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.loop.Job;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Reply;
import chartlayers.workbench.models.Vlm;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;

/**
 * Puts tasks to a model: the question, then the figure.
 *
 * @param images the absolute path of their folder, or null to ask without them
 */
record ReplyJob(Vlm model, Decoding decoding, @Nullable String images) implements Job<Task, ReplyRow> {
    @Override
    public String title() {
        return images == null ? "Asking, text only" : "Asking";
    }

    @Override
    public Class<ReplyRow> rowType() {
        return ReplyRow.class;
    }

    @Override
    public String chartOf(Task task) {
        return task.image();
    }

    @Override
    public void work(List<Task> tasks, Consumer<ReplyRow> done) {
        Raster image =
                images == null ? null : Images.read(Path.of(images, tasks.get(0).image()));
        for (Task task : tasks) {
            Interrupts.check();
            done.accept(ask(task, new Prompt(task.question(), image, "", List.of(), decoding, null)));
        }
    }

    private ReplyRow ask(Task task, Prompt prompt) {
        long start = System.nanoTime();
        try {
            return row(task, Result.OK, model.reply(prompt), (System.nanoTime() - start) / 1e9);
        } catch (NoReplyException e) {
            return row(task, Result.failed(String.valueOf(e.getMessage())), Reply.of(""), null);
        }
    }

    static ReplyRow row(Task task, String status, Reply reply, @Nullable Double seconds) {
        Traits traits = task.traits();
        return new ReplyRow(
                task.id(),
                status,
                status.equals(Result.OK) ? reply.text() : null,
                reply.cutOff(),
                seconds,
                reply.promptTokens(),
                reply.replyTokens(),
                reply.note(),
                traits.figure(),
                traits.template(),
                traits.source(),
                traits.subject(),
                traits.year(),
                traits.subplots(),
                traits.notApplicable());
    }

    @Override
    public Collector<ReplyRow, ?, String> summary() {
        return teeing(
                filtering(ReplyRow::cutOff, counting()),
                filtering(row -> !row.replied(), counting()),
                (cutOff, failed) -> cutOff + " cut off, " + failed + " failed");
    }
}
