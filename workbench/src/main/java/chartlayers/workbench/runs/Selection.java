package chartlayers.workbench.runs;

import chartlayers.analyses.answers.PromptText;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.scenes.drawing.Layer;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.ImageEditor;
import chartlayers.workbench.models.Vlm;
import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Some of a benchmark's items, and how to run them: {@code bench.test().style("named").limit(50).ask(model)}. Each call
 * gives a new selection. Running the same one again resumes it, or returns its stored results.
 */
public final class Selection {
    private final Runner runner;
    private final Supplier<List<QuestionRow>> questions;
    private final Supplier<List<EditRow>> edits;

    private Selection(Runner runner) {
        this.runner = runner;
        questions = Suppliers.memoize(runner::questions);
        edits = Suppliers.memoize(runner::edits);
    }

    static Selection of(BenchmarkFolder benchmark) {
        return new Selection(new Runner(benchmark, Filter.ALL, Asking.DEFAULT, RunOptions.DEFAULT));
    }

    /** Asks the model the questions, and stores its replies as a run. */
    public QuestionRun ask(Vlm model) {
        return runner.ask(model);
    }

    /** Has the editor make the edits, and stores and scores its images as a run, beside their reference rows. */
    public EditRun edit(ImageEditor editor) {
        return runner.edit(editor);
    }

    /** Stores replies made elsewhere as a run of the named model. There must be one for each question, by id. */
    public QuestionRun replies(String model, Map<String, String> replies) {
        return runner.replies(model, questions(), replies);
    }

    /** Stores and scores images made elsewhere as a run of the named editor. There must be one for each edit, by id. */
    public EditRun images(String editor, Map<String, Path> images) {
        return runner.images(editor, edits(), images);
    }

    /** Only these of {@code train}, {@code validation} and {@code test}; {@code all} takes every split. */
    public Selection split(String... splits) {
        return only("split", splits);
    }

    /** Only {@code named} or {@code twin} questions. */
    public Selection style(String... styles) {
        return only("style", styles);
    }

    /** Only these families, such as {@code visibility}. */
    public Selection family(String... families) {
        return only("family", families);
    }

    /** Only these paradigms, such as {@code radar}. */
    public Selection paradigm(String... paradigms) {
        return only("paradigm", paradigms);
    }

    /** Only edits of these categories: {@code data}, {@code visual}, {@code text}, {@code layout}. */
    public Selection category(String... categories) {
        return only("category", categories);
    }

    /** Only edits of these subtypes. */
    public Selection subtype(String... subtypes) {
        return only("subtype", subtypes);
    }

    /** A seeded sample of at most this many items, stratified by family and paradigm. It never splits a twin set. */
    public Selection limit(int items) {
        return new Selection(runner.with(new Filter(runner.filter().allowed(), items)));
    }

    /** The control: the same prompt, with a sentence in place of the image that says there is none. */
    public Selection textOnly() {
        return with(runner.asking().withoutImage());
    }

    /** Leaves these layers out of each image. A twin's ring stays. */
    public Selection without(Layer... layers) {
        return with(runner.asking().withoutLayers(List.of(layers)));
    }

    /** Asks each question at every rotation of its choices. */
    public Selection rotated() {
        return with(runner.asking().withRotation());
    }

    /** Other words around the question: a template with {@code {image}}, {@code {question}} and {@code {choices}}. */
    public Selection prompt(String template) {
        return with(runner.asking().withPrompt(new PromptText(template)));
    }

    /** The longest reply, 32 tokens by default. */
    public Selection maxTokens(int tokens) {
        return decoding(runner.asking().decoding().withMaxTokens(tokens));
    }

    /** All of the decoding: {@code new Decoding(maxTokens, temperature, seed, thinking)}. */
    public Selection decoding(Decoding decoding) {
        return with(runner.asking().withDecoding(decoding));
    }

    /** The run's name. Without one, it is made from the run's identity. */
    public Selection named(String name) {
        return options(runner.options().withName(name));
    }

    /** A tag to compare runs by, such as {@code tag("step", 2000)}. */
    public Selection tag(String key, Object value) {
        return options(runner.options().withTag(key, value.toString()));
    }

    /** Threads, or requests in flight. */
    public Selection jobs(int count) {
        return options(runner.options().withSchedule(runner.options().schedule().withJobs(count)));
    }

    /** Runs on a Spark cluster that shares this file system. */
    public Selection master(String url) {
        return options(runner.options().withSchedule(runner.options().schedule().withMaster(url)));
    }

    /** Name, tags and schedule at once. */
    public Selection options(RunOptions options) {
        return new Selection(runner.with(options));
    }

    /** The questions that {@link #ask} would put. */
    public List<QuestionRow> questions() {
        return questions.get();
    }

    /** The edits that {@link #edit} would have made. */
    public List<EditRow> edits() {
        return edits.get();
    }

    public BenchmarkFolder benchmark() {
        return runner.benchmark();
    }

    /** The template that {@link #ask} would fill. */
    public PromptText prompt() {
        return runner.asking().prompt();
    }

    @Override
    public String toString() {
        var settings = runner.filter().settings();
        return "items of " + benchmark().path() + (settings.isEmpty() ? "" : " " + settings)
                + "; ask(model) or edit(editor) runs them";
    }

    private Selection only(String column, String... values) {
        return new Selection(runner.with(runner.filter().with(column, values)));
    }

    private Selection with(Asking asking) {
        return new Selection(runner.with(asking));
    }
}
