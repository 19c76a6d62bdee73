package chartlayers.workbench.charxiv;

import chartlayers.analyses.charxiv.CharxivData;
import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.charxiv.ReplyRow;
import chartlayers.analyses.charxiv.Task;
import chartlayers.analyses.charxiv.UpstreamFiles;
import chartlayers.analyses.store.Digests;
import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.RunFolder;
import chartlayers.scenes.InputException;
import chartlayers.workbench.loop.Job;
import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.models.Reply;
import chartlayers.workbench.runs.Runs;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Replies that are ready to be judged.
 *
 * @param file their {@code gen-} file, beside which the scores go
 */
record Responses(CharxivRun run, Path file) {
    /** Those of a run's folder, a {@code gen-} file, or a folder with one such file. */
    static Responses at(Path path, CharxivData data) {
        if (RunFolder.isRun(path)) {
            var run = CharxivRun.open(path);
            return new Responses(run, path.resolve(Names.responses(run)));
        }
        if (Files.isDirectory(path)) {
            List<Path> files = genFiles(path);
            if (files.size() != 1) {
                throw new InputException(
                        path + " is not a run, and has " + files.size() + " gen- files; name a run or one such file");
            }
            return at(files.get(0), data);
        }
        Map<Task, String> responses = UpstreamFiles.readResponses(path, data);
        Path parent = path.resolveSibling(".");
        if (RunFolder.isRun(parent) && holds(CharxivRun.open(parent), responses)) {
            return new Responses(CharxivRun.open(parent.normalize()), path);
        }
        return new Responses(imported(path, responses, data), path);
    }

    private static List<Path> genFiles(Path folder) {
        File[] files = folder.toFile().listFiles((parent, name) -> name.startsWith("gen-") && name.endsWith(".json"));
        return Stream.ofNullable(files)
                .flatMap(Arrays::stream)
                .map(File::toPath)
                .sorted()
                .toList();
    }

    private static boolean holds(CharxivRun run, Map<Task, String> responses) {
        return run.replies().stream()
                .filter(ReplyRow::replied)
                .map(reply -> reply.id() + " " + reply.response())
                .toList()
                .equals(lines(responses));
    }

    private static List<String> lines(Map<Task, String> responses) {
        return responses.entrySet().stream()
                .map(entry -> entry.getKey().id() + " " + entry.getValue())
                .toList();
    }

    /** A run beside the file, named by its content, so that verdicts on a file that has changed are never reused. */
    private static CharxivRun imported(Path file, Map<Task, String> responses, CharxivData data) {
        String name = file.toFile().getName();
        String model = name.replaceAll("^gen-|(-(reasoning|descriptive)_val)?\\.json$", "");
        var tasks = List.copyOf(responses.keySet());
        var info = new CharxivTasks(data, CharxivData.VALIDATION, tasks)
                .info(name, Map.of("name", model), Map.of("responses", Digests.ofJson(lines(responses))));
        Path folder = file.resolveSibling(Names.folder(info));
        if (!RunFolder.isRun(folder) || CharxivRun.open(folder).unanswered() > 0) {
            Runs.drive(folder, info, new Copy(responses), tasks, Schedule.DEFAULT.withJobs(1));
        }
        return CharxivRun.open(folder);
    }

    private record Copy(Map<Task, String> responses) implements Job<Task, ReplyRow> {
        @Override
        public String title() {
            return "Reading";
        }

        @Override
        public Class<ReplyRow> rowType() {
            return ReplyRow.class;
        }

        @Override
        public String chartOf(Task task) {
            return "";
        }

        @Override
        public void work(List<Task> tasks, Consumer<ReplyRow> done) {
            tasks.forEach(task ->
                    done.accept(ReplyJob.row(task, Result.OK, Reply.of(responses.getOrDefault(task, "")), null)));
        }
    }
}
