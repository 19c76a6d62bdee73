package chartlayers.workbench;

import chartlayers.analyses.answers.AnswerParser;
import chartlayers.analyses.images.Images;
import chartlayers.analyses.scoring.ScoredEdit;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.studies.Audit;
import chartlayers.analyses.tables.UserTables;
import chartlayers.scenes.InputException;
import chartlayers.scenes.NearMiss;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.edits.Edit;
import chartlayers.scenes.questions.Questions;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.charxiv.Charxiv;
import chartlayers.workbench.demo.Demo;
import chartlayers.workbench.exchange.Export;
import chartlayers.workbench.exchange.Import;
import chartlayers.workbench.exchange.ManifestScores;
import chartlayers.workbench.exchange.ScoreManifest;
import chartlayers.workbench.generate.Generation;
import chartlayers.workbench.models.Editor;
import chartlayers.workbench.models.ImageEditor;
import chartlayers.workbench.models.Options;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Specs;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.review.Auditor;
import chartlayers.workbench.review.Rewording;
import chartlayers.workbench.runs.Benchmark;
import chartlayers.workbench.runs.Selection;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import tech.tablesaw.api.NumericColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Where a script begins: whatever a command does starts from one of these calls, and gives a value. */
public final class ChartLayers {
    private ChartLayers() {}

    /** A benchmark to be written in a folder: {@code generate("bench").chartsPerParadigm(20).write()}. */
    public static Generation generate(String folder) {
        return Generation.in(Path.of(folder));
    }

    /** A scene's questions, named and twin, each with its {@code image()}, choices and answer. */
    public static Questions questions(Scene scene) {
        return Questions.of(scene);
    }

    /** Opens a benchmark that was generated earlier. */
    public static Benchmark benchmark(String folder) {
        return Benchmark.open(Path.of(folder));
    }

    /**
     * A model by its SPEC: {@code random}, {@code first}, {@code onnx:HUB_NAME_OR_FOLDER} or
     * {@code openai:MODEL@BASE_URL}, with any settings, such as {@code "precision=int8"}.
     */
    public static Vlm vlm(String spec, String... settings) {
        return Specs.model(spec, options(settings));
    }

    /** Your own model: {@code vlm("always-b", prompt -> "B")}. Runs go by the name, so rename it when it changes. */
    public static Vlm vlm(String name, Function<Prompt, String> answer) {
        return Vlm.of(name, answer);
    }

    /**
     * An editor by its SPEC: {@code no-edit}, {@code perfect}, {@code perfect@WxH}, {@code onnx:FOLDER} or
     * {@code openai:MODEL@BASE_URL}, with any settings, such as {@code "steps=20"}.
     */
    public static ImageEditor editor(String spec, String... settings) {
        return Specs.editor(spec, options(settings));
    }

    /** Your own editor: {@code editor("lazy", (image, instruction) -> image)}. Rename it when it changes. */
    public static ImageEditor editor(String name, Editor edit) {
        return ImageEditor.of(name, edit);
    }

    /** The choice that a careful reader would take a reply to mean, counting from 0, or nothing. */
    public static OptionalInt parseChoice(String reply, List<String> choices) {
        return AnswerParser.OURS.parse(reply, choices);
    }

    /** Reads a PNG, JPEG or WebP file, upright, with any transparency laid over white. */
    public static Raster image(String file) {
        return Images.read(Path.of(file));
    }

    /** Scores a prediction of any size against the reference of an edit. */
    public static ScoredEdit score(Raster input, Raster reference, Raster prediction) {
        return ScoredEdit.of(input, reference, prediction);
    }

    /** Scores a prediction for an edit: {@code score(scene.edit(recolor("Cargo", ORANGE)), image("edited.png"))}. */
    public static ScoredEdit score(Edit edit, Raster prediction) {
        return score(edit.input(), edit.reference(), prediction);
    }

    /** Scores the images that a CSV file lists under id, input, reference and prediction. */
    public static ManifestScores score(String manifest) {
        return ScoreManifest.of(Path.of(manifest)).score();
    }

    /** Items for another harness or for fine-tuning: {@code export(bench.test()).questions("out")}. */
    public static Export export(Selection items) {
        return Export.of(items);
    }

    /** Stores a model's replies, from JSON Lines or CSV with an id and a response for each question, as a run. */
    public static QuestionRun importReplies(Selection items, String model, String file) {
        return Import.replies(items, model, Path.of(file));
    }

    /** Stores and scores an editor's images, from a folder with one named by id for each edit, as a run. */
    public static EditRun importImages(Selection items, String editor, String folder) {
        return Import.images(items, editor, Path.of(folder));
    }

    /** Reads a CSV file as people and spreadsheets save it. */
    public static Table table(String file) {
        return UserTables.read(Path.of(file));
    }

    /** A table's column as values for a mark: {@code bars("Cargo", numbers(table, "Cargo"))}. */
    public static double[] numbers(Table table, String column) {
        if (!(column(table, column) instanceof NumericColumn<?> numbers)) {
            throw new InputException("column \"" + column + "\" of " + table.name() + " holds text, not numbers");
        }
        return numbers.asDoubleArray();
    }

    /** A table's column as categories: {@code chart("Ships").x("Quarter", labels(table, "Quarter"))}. */
    public static List<String> labels(Table table, String column) {
        return IntStream.range(0, table.rowCount())
                .mapToObj(column(table, column)::getString)
                .toList();
    }

    /** Has a language model reword questions and instructions: {@code reword(bench, model).into("new")}. */
    public static Rewording reword(Benchmark benchmark, Vlm model) {
        return Rewording.of(benchmark.folder(), model);
    }

    /** Has a model audit the benchmark's sample of a hundred questions. The result is model-labelled. */
    public static Audit audit(Benchmark benchmark, Vlm model) {
        return Auditor.audit(benchmark.folder(), model);
    }

    /** The whole job, small, with the default model: generate, ask, edit, score, report. */
    public static Demo demo(String folder) {
        return Demo.run(Path.of(folder));
    }

    /** Opens a copy of CharXiv, which {@code Charxiv.fetch(folder)} downloads. */
    public static Charxiv charxiv(String folder) {
        return Charxiv.open(folder);
    }

    private static Column<?> column(Table table, String name) {
        if (!table.containsColumn(name)) {
            throw new InputException("no column \"" + name + "\" in " + table.name() + "; it has "
                    + NearMiss.among(name, table.columnNames()));
        }
        return table.column(name);
    }

    private static Options options(String... settings) {
        var values = new HashMap<String, String>();
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            if (equals < 1) {
                throw new InputException("a setting is NAME=VALUE, as in \"precision=int8\"");
            }
            values.put(setting.substring(0, equals).strip(), setting.substring(equals + 1));
        }
        return new Options(values);
    }
}
