package chartlayers.workbench.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.Interrupts;
import chartlayers.scenes.drawing.Drawing;
import chartlayers.scenes.drawing.Element;
import chartlayers.scenes.dsl.Scene;
import chartlayers.scenes.paradigms.Paradigm;
import chartlayers.scenes.questions.Cue;
import chartlayers.scenes.questions.Fact;
import chartlayers.scenes.questions.Question;
import chartlayers.scenes.questions.Questions;
import chartlayers.scenes.questions.Wordings;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.loop.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Makes one chart at a time: its scene, picture, sheets, questions and edits.
 *
 * @param folder the benchmark's absolute path
 */
record ChartJob(String folder, Plan plan) implements Job<Plan.Slot, ChartRow> {
    @Override
    public String title() {
        return "Generating charts";
    }

    @Override
    public Class<ChartRow> rowType() {
        return ChartRow.class;
    }

    @Override
    public String chartOf(Plan.Slot slot) {
        return slot.id();
    }

    @Override
    public void work(List<Plan.Slot> slots, Consumer<ChartRow> done) {
        for (Plan.Slot slot : slots) {
            Interrupts.check();
            try {
                done.accept(make(slot));
            } catch (InputException e) {
                throw new InputException(slot.id() + ": " + e.getMessage(), e);
            }
        }
    }

    private ChartRow make(Plan.Slot slot) {
        var files = new ChartFiles(Path.of(folder), slot.id());
        HoldOut holdOut = plan.holdOut();
        if (!holdOut.bars(slot)) {
            boolean test = slot.split().equals(Plan.TEST);
            Paradigm paradigm = plan.paradigm(slot.paradigm());
            Dice dice = plan.dice(slot.paradigm(), slot.number());
            Scene scene = paradigm.scene(dice);
            if (!test && holdOut.covers(scene)) {
                scene = holdOut.avoidedBy(paradigm).scene(dice);
            }
            boolean heldOut = holdOut.covers(scene) || holdOut.paradigms().contains(slot.paradigm());
            // A recipe that sets its own theme or topic may have kept a held-out one.
            if (test || !heldOut) {
                return make(slot, new Chart(slot.id(), slot.paradigm(), slot.split(), dice, heldOut), scene, files);
            }
        }
        return new ChartRow(
                slot.id(),
                files.written(),
                List.of(),
                List.of(),
                Map.of(ChartRow.CHARTS, 1),
                Map.of(ChartRow.CHARTS, Map.of("held-out", 1)));
    }

    private ChartRow make(Plan.Slot slot, Chart chart, Scene scene, ChartFiles files) {
        Drawing drawing = scene.drawing();
        Raster image = drawing.raster();
        files.write(StoredCharts.SCENE, scene.json().getBytes(UTF_8));
        files.write(StoredCharts.IMAGE, image);
        drawing.sheets().forEach(sheet -> files.write(sheet.fileName(), sheet.raster()));

        Set<String> heldWordings = plan.holdOut().wordings();
        Questions questions = Questions.of(
                scene,
                drawing,
                family -> Rates.quota(plan, slot, family),
                chart.split().equals(Plan.TEST) ? Wordings.ALL : Wordings.without(heldWordings),
                chart.dice().of("questions"));
        List<QuestionRow> rows = questions.stream()
                .map(question -> row(chart, question, files, heldWordings.contains(question.wording())))
                .toList();
        EditFiles.Made edits = plan.edits()
                ? EditFiles.of(chart, scene, drawing, image, files)
                : new EditFiles.Made(List.of(), 0, Map.of());
        return new ChartRow(
                chart.id(),
                files.written(),
                rows,
                edits.rows(),
                Map.of(
                        ChartRow.CHARTS,
                        1,
                        ChartRow.QUESTIONS,
                        questions.candidates(),
                        ChartRow.EDITS,
                        edits.candidates()),
                Map.of(ChartRow.QUESTIONS, new TreeMap<>(questions.drops()), ChartRow.EDITS, edits.drops()));
    }

    private static QuestionRow row(Chart chart, Question question, ChartFiles files, boolean heldWording) {
        Fact fact = question.fact();
        Cue cue = fact.cue();
        Element partner = fact.partner();
        return new QuestionRow(
                chart.id() + "-" + question.id(),
                chart.id(),
                chart.split(),
                chart.paradigm(),
                question.family(),
                question.style(),
                question.twins() == null ? null : chart.id() + "-" + question.twins(),
                question.text(),
                question.choices(),
                question.answer(),
                question.twins() == null ? files.image() : files.write(question.id() + ".png", question.image()),
                cue == null ? null : cue.pixels(),
                cue == null ? null : cue.ratio(),
                cue == null ? null : cue.name(),
                cue == null ? null : cue.alpha(),
                fact.element().id(),
                fact.element().kind().toString(),
                fact.element().layer().toString(),
                partner == null ? null : partner.id(),
                partner == null ? null : partner.layer().toString(),
                fact.relation(),
                question.wording(),
                chart.heldOut() || heldWording,
                question.view().json());
    }
}
