package chartlayers.analyses.charxiv;

import chartlayers.scenes.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of CharXiv's repository, with or without its images. */
public final class CharxivData {
    public static final String VALIDATION = "val";
    public static final String TEST = "test";
    public static final String IMAGES = "images";

    private static final String CONSTANTS = "src/constants.py";
    private static final int QUESTIONS_A_FIGURE = 4;

    private final Path folder;
    private final Wording wording;

    private CharxivData(Path folder) {
        this.folder = folder;
        this.wording = new Wording(folder.resolve(CONSTANTS));
    }

    public static CharxivData open(Path folder) {
        for (String part : List.of(CONSTANTS, "data")) {
            if (!Files.exists(folder.resolve(part))) {
                throw new InputException(folder
                        + (Files.exists(folder) ? " is not a copy of CharXiv: it has no " + part : " does not exist")
                        + "; `chartlayers charxiv fetch FOLDER` downloads one");
            }
        }
        return new CharxivData(folder);
    }

    public Path folder() {
        return folder;
    }

    /** Where the figures belong, whether or not they are there. */
    public Path images() {
        return folder.resolve(IMAGES);
    }

    /** The tasks of {@code val} or {@code test}, in CharXiv's order. */
    public List<Task> tasks(Mode mode, String split) {
        if (!split.equals(VALIDATION) && !split.equals(TEST)) {
            throw new InputException("CharXiv's splits are val and test, not \"" + split + "\"");
        }
        Field descriptive = Field.read(file(Mode.DESCRIPTIVE.toString(), split));
        Field asked = mode == Mode.DESCRIPTIVE ? descriptive : Field.read(file(mode.toString(), split));
        Field papers = Field.read(file("image_metadata", split));
        var tasks = new ArrayList<Task>();
        for (String id : asked.keys()) {
            Field entry = asked.get(id);
            var figure =
                    new Figure(entry.get("figure_id").whole(0, Integer.MAX_VALUE), descriptive.get(id), papers.get(id));
            if (!id.equals(Integer.toString(figure.id))) {
                throw entry.get("figure_id").isNot(id);
            }
            if (mode == Mode.REASONING) {
                tasks.add(reasoning(figure, entry));
            } else {
                for (int position = 0; position < QUESTIONS_A_FIGURE; position++) {
                    tasks.add(descriptive(figure, entry, position));
                }
            }
        }
        return List.copyOf(tasks);
    }

    boolean has(Mode mode, String split) {
        return Files.exists(file(mode.toString(), split));
    }

    /** What a judge is asked about a response. */
    public String judgePrompt(Task task, String response) {
        if (task.answer() == null) {
            throw new InputException("task " + task.id() + " cannot be judged: the test split has no public answers");
        }
        return wording.judgePrompt(task, task.answer(), response);
    }

    private Path file(String kind, String split) {
        return folder.resolve("data").resolve(kind + "_" + split + ".json");
    }

    private Task reasoning(Figure figure, Field entry) {
        int type = entry.get("inst_category").whole(1, 4);
        String query = entry.get("query").text();
        String answer = answer(entry.get("answer"));
        return new Task(
                Integer.toString(figure.id),
                Mode.REASONING,
                wording.reasoningQuestion(type, query, answer),
                query,
                answer,
                figure.traits(type, entry.get("qa_source").whole(1, 3), answer));
    }

    private Task descriptive(Figure figure, Field entry, int position) {
        int template = entry.get("qids").get(position).whole(1, 19);
        String answer = answer(entry.get("answers").get(position));
        return new Task(
                figure.id + "_" + position,
                Mode.DESCRIPTIVE,
                wording.descriptiveQuestion(template, entry.get("subplot_loc")),
                wording.bareQuestion(template),
                answer,
                figure.traits(template, null, answer));
    }

    private static @Nullable String answer(Field answer) {
        return answer.absent() ? null : answer.text();
    }

    private record Figure(int id, Field layout, Field paper) {
        Traits traits(int template, @Nullable Integer source, @Nullable String answer) {
            return new Traits(
                    id,
                    template,
                    source,
                    paper.get("category").text(),
                    "20" + paper.get("year").text(),
                    layout.get("num_subplots").whole(1, Integer.MAX_VALUE),
                    "Not Applicable".equalsIgnoreCase(answer));
        }
    }
}
