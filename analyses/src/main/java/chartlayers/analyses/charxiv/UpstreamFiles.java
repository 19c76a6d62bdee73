package chartlayers.analyses.charxiv;

import chartlayers.analyses.store.StoredFiles;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Json;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The {@code gen-} and {@code scores-} files that CharXiv's own scripts read and write. */
public final class UpstreamFiles {
    private UpstreamFiles() {}

    /** The responses in a {@code gen-} file, in the order of the tasks. */
    public static Map<Task, String> readResponses(Path file, CharxivData data) {
        Field entries = Field.read(file);
        var responses = new LinkedHashMap<Task, String>();
        for (Task task : tasksOf(entries, data)) {
            if (entries.value().has(task.id())) {
                responses.put(task, entries.get(task.id()).get("response").text());
            }
        }
        return responses;
    }

    /** The scores in a {@code scores-} file. Anything but 0 and 1 is a failed verdict. */
    public static CharxivScores readScores(Path file, CharxivData data) {
        Field entries = Field.read(file);
        List<Task> tasks = tasksOf(entries, data);
        var marks = tasks.stream()
                .filter(task -> entries.value().has(task.id()))
                .map(task -> new CharxivScores.Mark(
                        task.id(), task.traits(), score(entries.get(task.id()).get("score"))))
                .toList();
        return new CharxivScores(tasks.get(0).mode(), marks, tasks.size());
    }

    private static int score(Field score) {
        JsonNode value = score.value();
        if (value.isMissingNode()) {
            throw score.isNot("a score");
        }
        // To Python, true is 1.
        return value.isBoolean() ? value.asInt() : Verdicts.score(value);
    }

    /** All the validation tasks of the file's mode. Its ids tell the mode, whatever the file has been renamed to. */
    private static List<Task> tasksOf(Field entries, CharxivData data) {
        Mode mode = entries.keys().get(0).contains("_") ? Mode.DESCRIPTIVE : Mode.REASONING;
        List<Task> tasks = data.tasks(mode, CharxivData.VALIDATION);
        var ids = tasks.stream().map(Task::id).collect(Collectors.toSet());
        for (String id : entries.keys()) {
            if (!ids.contains(id)) {
                boolean test = data.has(mode, CharxivData.TEST)
                        && data.tasks(mode, CharxivData.TEST).stream()
                                .anyMatch(task -> task.id().equals(id));
                throw new InputException(entries.file()
                        + (test
                                ? " is of the test split, which has no public answers"
                                : " has \"" + id + "\", which is no " + mode + " task of " + data.folder()));
            }
        }
        return tasks;
    }

    /** Leaves out a task that got no reply, which would otherwise be judged wrong. */
    public static void writeResponses(Path file, CharxivRun run, List<Task> tasks) {
        var responses = run.replies().stream()
                .filter(ReplyRow::replied)
                .collect(Collectors.toMap(ReplyRow::id, reply -> reply));
        var entries = Json.MAPPER.createObjectNode();
        for (Task task : tasks) {
            ReplyRow reply = responses.get(task.id());
            if (reply != null) {
                var entry = entries.putObject(task.id()).put("figure_id", reply.figure());
                if (task.mode() == Mode.REASONING) {
                    entry.put("inst_category", reply.template()).put("raw_question", task.bareQuestion());
                } else {
                    entry.put("subq_idx", Integer.parseInt(task.id().replaceFirst(".*_", "")))
                            .put("qid", reply.template());
                }
                entry.put("response", reply.response());
            }
        }
        write(file, entries);
    }

    public static void writeScores(Path file, JudgedRun judged) {
        var verdicts = judged.verdictsById();
        var entries = Json.MAPPER.createObjectNode();
        for (ReplyRow reply : judged.run().replies()) {
            VerdictRow verdict = verdicts.getOrDefault(
                    reply.id(), new VerdictRow(reply.id(), reply.status(), VerdictRow.FAILED, null, null, null));
            entries.putObject(reply.id())
                    .put(judged.run().mode() == Mode.REASONING ? "figure_id" : "resp_id", reply.id())
                    .put("extracted_answer", verdict.replied() ? verdict.extractedAnswer() : verdict.status())
                    .put("score", verdict.score());
        }
        write(file, entries);
    }

    /** In ASCII, since those scripts read in the locale's encoding. */
    private static void write(Path file, ObjectNode entries) {
        var writer = Json.MAPPER.writerWithDefaultPrettyPrinter().with(JsonWriteFeature.ESCAPE_NON_ASCII);
        StoredFiles.publish(
                file, channel -> Channels.newOutputStream(channel).write(writer.writeValueAsBytes(entries)));
    }
}
