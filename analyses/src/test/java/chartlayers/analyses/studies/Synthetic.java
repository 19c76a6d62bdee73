package chartlayers.analyses.studies;

import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.EditRow;
import chartlayers.analyses.store.EditRun;
import chartlayers.analyses.store.Manifest;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.QuestionRun;
import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.Run;
import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.store.ScoreRow;
import chartlayers.analyses.store.StoredFiles;
import chartlayers.analyses.tables.ArrowFiles;
import chartlayers.scenes.Dice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** A benchmark of rows alone, with no images, and runs on it whose every result a test chooses. */
public final class Synthetic {
    private static final List<String> PARADIGMS = List.of("area", "bubble", "grouped-bar", "line");
    private static final List<String> LAYERS = List.of("reference", "data", "text", "dependent");

    public final BenchmarkFolder benchmark;

    public Synthetic(Path folder, List<QuestionRow> questions, List<EditRow> edits) {
        folder.toFile().mkdirs();
        write(folder.resolve(BenchmarkFolder.QUESTIONS), QuestionRow.class, questions);
        write(folder.resolve(BenchmarkFolder.EDITS), EditRow.class, edits);
        var drops = Map.of("edits", Map.of("changes no pixel", 7, "clipped", 2));
        StoredFiles.publishJson(
                folder.resolve(Manifest.FILE), new Manifest(1, 0, Map.of(), Map.of(), drops, "f" + folder.hashCode()));
        benchmark = BenchmarkFolder.open(folder);
    }

    /** Each chart has a named question of each family, a pair of visibility twins, and four edits. */
    public static Synthetic ofCharts(Path folder, int charts) {
        var questions = new ArrayList<QuestionRow>();
        var edits = new ArrayList<EditRow>();
        for (int chart = 0; chart < charts; chart++) {
            for (String family : Part.QUESTION_FAMILIES) {
                questions.add(question(chart, family, "named", chart));
            }
            questions.add(question(chart, "visibility", "twin", 0));
            questions.add(question(chart, "visibility", "twin", 1));
            for (String kind : List.of("local", "binding", "visibility", "matched")) {
                edits.add(edit(chart, kind));
            }
        }
        return new Synthetic(folder, questions, edits);
    }

    /** Chart n overlaps by 80 + n pixels, and its question's layer is the nth in turn. */
    public static QuestionRow question(int chart, String family, String style, int answer) {
        boolean visibility = family.equals("visibility");
        List<String> choices =
                visibility ? List.of("Cargo", "Plan") : List.of("Reference", "Data", "Text", "Dependent");
        return new QuestionRow(
                chart(chart) + "/" + style + "-" + family + "-" + answer,
                chart(chart),
                "test",
                PARADIGMS.get(chart % 4),
                family,
                style,
                style.equals("twin") ? chart(chart) + "/twins" : null,
                "Which is it?",
                choices,
                answer % choices.size(),
                "charts/" + chart(chart) + "/chart.png",
                visibility ? 80 + chart : null,
                visibility ? 0.015 + chart / 1000.0 : null,
                visibility ? (chart % 2 == 0 ? "outline" : "colour") : null,
                visibility ? 0.8 : null,
                "bar/Cargo/Q1",
                "bar",
                family.equals("attribution") ? LAYERS.get(chart % 4) : "data",
                null,
                family.equals("binding") ? "dependent" : null,
                null,
                "plain",
                chart % 4 == 3,
                null);
    }

    /** Chart n's visibility edit has 16 + n active pixels in its overlap, and its target is in front if n % 4 is not 0. */
    private static EditRow edit(int chart, String kind) {
        boolean visibility = kind.equals("visibility");
        boolean binding = kind.equals("binding");
        return new EditRow(
                chart(chart) + "/" + kind,
                chart(chart),
                "test",
                PARADIGMS.get(chart % 4),
                kind.equals("matched") ? "local" : kind,
                "visual",
                binding ? "recolour" : "opacity",
                "Change it.",
                "charts/" + chart(chart) + "/chart.png",
                "charts/" + chart(chart) + "/" + kind + ".png",
                0,
                List.of("bar/Cargo/Q1"),
                "bar",
                100 + chart,
                100 + chart,
                false,
                binding || visibility ? 100 : null,
                visibility ? 16 + chart : null,
                binding ? 100 : null,
                visibility ? "decoy.png" : null,
                visibility ? chart % 4 != 0 : null,
                binding ? "decoy.png" : null,
                kind.equals("matched") ? chart(chart) + "/visibility" : null,
                kind.equals("local") ? "kept" : null,
                null,
                false);
    }

    private static String chart(int number) {
        return PARADIGMS.get(number % 4) + "-" + number;
    }

    public static int number(String chart) {
        return Integer.parseInt(chart.substring(chart.lastIndexOf('-') + 1));
    }

    public static AnswerRow chose(QuestionRow question, int choice) {
        return replied(question, String.valueOf((char) ('A' + choice)), choice, false);
    }

    public static AnswerRow answer(QuestionRow question, boolean right) {
        return chose(
                question,
                (question.answer() + (right ? 0 : 1)) % question.choices().size());
    }

    /** A null reply is a failed request. */
    public static AnswerRow replied(QuestionRow question, String reply, Integer choice, boolean cutOff) {
        return new AnswerRow(
                question.id(),
                reply == null ? Result.failed("timed out") : Result.OK,
                reply,
                choice,
                choice != null && choice == question.answer(),
                question.id(),
                0,
                cutOff,
                null,
                null,
                null,
                null,
                null);
    }

    public static ScoreRow scored(EditRow edit, double miou, String order, Double ocr) {
        return new ScoreRow(
                edit.id(),
                Result.OK,
                miou,
                miou,
                90,
                80,
                95,
                edit.ocr() == null ? null : ocr,
                edit.ocr() == null ? null : ocr,
                edit.orderDecoy() == null ? null : order,
                edit.bindingDecoy() == null ? null : order,
                null,
                640,
                480,
                null);
    }

    /** A model that is right so often, at random. */
    public QuestionRun guesser(String name, double accuracy, String... facts) {
        var dice = new Dice(0).of(name);
        return ask(name, question -> answer(question, dice.chance(question.id(), accuracy)), facts);
    }

    public QuestionRun rightWhen(String name, Predicate<QuestionRow> right, String... facts) {
        return ask(name, question -> answer(question, right.test(question)), facts);
    }

    /** Questions that get null are not yet asked. Facts are such as {@code model=x}, {@code condition=text-only}, or tags. */
    public QuestionRun ask(String name, Function<QuestionRow, AnswerRow> model, String... facts) {
        var rows = benchmark.questions().stream().map(model).filter(row -> row != null);
        return answers(name, rows.toList(), benchmark.questions().size(), facts);
    }

    public QuestionRun answers(String name, List<AnswerRow> rows, int items, String... facts) {
        return (QuestionRun) store(name, RunInfo.QUESTIONS, AnswerRow.class, rows, items, facts);
    }

    public EditRun edit(String name, Function<EditRow, ScoreRow> editor, String... facts) {
        var rows = benchmark.edits().stream().map(editor).toList();
        return (EditRun) store(name, RunInfo.EDITS, ScoreRow.class, rows, rows.size(), facts);
    }

    private <R extends Record> Run store(
            String name, String kind, Class<R> type, List<R> rows, int items, String... facts) {
        var model = new HashMap<>(Map.of("name", name));
        var settings = new HashMap<String, String>();
        var tags = new HashMap<String, String>();
        for (String fact : facts) {
            String[] parts = fact.split("=", 2);
            switch (parts[0]) {
                case "model" -> model.put("name", parts[1]);
                case RunInfo.BASELINE, "precision" -> model.put(parts[0], parts[1]);
                case RunInfo.CONDITION, RunInfo.ROTATED -> settings.put(parts[0], parts[1]);
                default -> tags.put(parts[0], parts[1]);
            }
        }
        Path folder = benchmark.path().resolve(BenchmarkFolder.RUNS).resolve(name);
        folder.toFile().mkdirs();
        String fingerprint = benchmark.manifest().fingerprint();
        StoredFiles.publishJson(
                folder.resolve(RunInfo.FILE), new RunInfo(1, kind, name, model, settings, fingerprint, items, tags));
        write(folder.resolve(RunFolder.RESULTS), type, rows);
        return Run.read(benchmark, RunFolder.open(folder));
    }

    private static <R extends Record> void write(Path file, Class<R> type, List<R> rows) {
        StoredFiles.publish(file, channel -> ArrowFiles.write(channel, type, rows));
    }
}
