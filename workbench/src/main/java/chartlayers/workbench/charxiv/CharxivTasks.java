package chartlayers.workbench.charxiv;

import chartlayers.analyses.charxiv.CharxivData;
import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.charxiv.Mode;
import chartlayers.analyses.charxiv.Task;
import chartlayers.analyses.charxiv.UpstreamFiles;
import chartlayers.analyses.store.Digests;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.runs.RunOptions;
import chartlayers.workbench.runs.Runs;
import chartlayers.workbench.runs.Sample;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Some of CharXiv's tasks, and how to put them. Each method that changes them returns a new value. */
public final class CharxivTasks {
    /** How many tokens a reply gets by default. */
    public static final int REPLY_TOKENS = 1024;

    /** What the model is asked, and what the judge is asked about a response if one was given. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Prompts(
            String id, String question, @Nullable String judge) {}

    private final CharxivData data;
    private final String split;
    private final List<Task> tasks;
    private final boolean textOnly;
    private final Decoding decoding;

    CharxivTasks(CharxivData data, String split, List<Task> tasks) {
        this(data, split, tasks, false, Decoding.DEFAULT.withMaxTokens(REPLY_TOKENS));
    }

    private CharxivTasks(CharxivData data, String split, List<Task> tasks, boolean textOnly, Decoding decoding) {
        this.data = data;
        this.split = split;
        this.tasks = tasks;
        this.textOnly = textOnly;
        this.decoding = decoding;
    }

    /** A seeded sample of so many tasks, stratified by subject and then by template. */
    public CharxivTasks limit(int count) {
        if (count < 1) {
            throw new InputException("the limit must be at least 1, not " + count);
        }
        List<Task> sample = Sample.of(
                tasks,
                count,
                Task::id,
                List.of(
                        task -> task.traits().subject(),
                        task -> "Q" + task.traits().template()));
        return new CharxivTasks(data, split, sample, textOnly, decoding);
    }

    /** The same questions without their figures. */
    public CharxivTasks textOnly() {
        return new CharxivTasks(data, split, tasks, true, decoding);
    }

    /** With other settings than greedy replies of at most 1,024 tokens. */
    public CharxivTasks decoding(Decoding settings) {
        return new CharxivTasks(data, split, tasks, textOnly, settings);
    }

    /** The tasks, with their answers. */
    public List<Task> list() {
        return tasks;
    }

    /** Each task's question. */
    public List<Prompts> prompts() {
        return tasks.stream()
                .map(task -> new Prompts(task.id(), task.question(), null))
                .toList();
    }

    /** Each task's question, and the judge's prompt had the model given this response. */
    public List<Prompts> prompts(String response) {
        return tasks.stream()
                .map(task -> new Prompts(task.id(), task.question(), data.judgePrompt(task, response)))
                .toList();
    }

    /** Asks a model, and keeps its replies and a {@code gen-} file in a folder. The same call again resumes. */
    public CharxivRun ask(Vlm model, String folder) {
        return ask(model, folder, RunOptions.DEFAULT);
    }

    /** The same, with tags and a schedule. */
    public CharxivRun ask(Vlm model, String folder, RunOptions options) {
        var settings = new TreeMap<>(decoding.settings());
        settings.put(RunInfo.CONDITION, textOnly ? RunInfo.TEXT_ONLY : RunInfo.IMAGE);
        if (!textOnly) {
            settings.put("images", Digests.ofFiles(images()));
        }
        var job = new ReplyJob(
                model,
                decoding,
                textOnly ? null : data.images().toAbsolutePath().toString());
        Path path = Path.of(folder);
        Runs.drive(
                path,
                info(model.spec(), model.identity(), settings).withTags(options.tags()),
                job,
                tasks,
                options.schedule().preferring(model.jobs()));
        var run = CharxivRun.open(path);
        UpstreamFiles.writeResponses(path.resolve(Names.responses(run)), run, tasks);
        return run;
    }

    /** The description of a run on these tasks. */
    RunInfo info(String spec, Map<String, String> model, Map<String, String> howAsked) {
        Mode mode = tasks.get(0).mode();
        var settings = new TreeMap<>(howAsked);
        settings.put(CharxivRun.MODE, mode.toString());
        settings.put(CharxivRun.SPLIT, split);
        settings.put(
                "selection",
                tasks.size() + " tasks, "
                        + Digests.ofJson(tasks.stream().map(Task::id).toList()));
        String questions = fingerprint(data.tasks(mode, split));
        return new RunInfo(RunInfo.FORMAT, CharxivRun.KIND, spec, model, settings, questions, tasks.size(), Map.of());
    }

    static String fingerprint(List<Task> wholeSplit) {
        return Digests.ofJson(wholeSplit.stream()
                .map(task -> List.of(task.id(), task.question()))
                .toList());
    }

    private List<Path> images() {
        var images = tasks.stream()
                .map(Task::image)
                .distinct()
                .map(data.images()::resolve)
                .toList();
        var missing =
                images.stream().filter(image -> !Files.isRegularFile(image)).toList();
        if (!missing.isEmpty()) {
            throw new InputException(missing.get(0) + " is missing"
                    + (missing.size() > 1 ? ", and so are " + (missing.size() - 1) + " more images" : "")
                    + "; `chartlayers charxiv fetch " + data.folder() + "` downloads the images");
        }
        return images;
    }

    @Override
    public String toString() {
        return tasks.size() + " " + tasks.get(0).mode() + " tasks of CharXiv's " + split + " split"
                + (textOnly ? ", text only" : "");
    }
}
