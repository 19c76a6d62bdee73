package chartlayers.workbench.runs;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.store.AnswerRow;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.store.StoredCharts;
import chartlayers.scenes.Dice;
import chartlayers.scenes.drawing.Layer;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Vlm;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts questions to a model. */
record AskJob(BenchmarkFolder benchmark, Vlm model, Asking asking) implements AnswerJob {
    @Override
    public String title() {
        return "Asking" + (baseline() ? " " + model.spec() : "") + (asking.textOnly() ? ", text only" : "");
    }

    private boolean baseline() {
        return model.identity().containsKey(RunInfo.BASELINE);
    }

    @Override
    public void work(List<Turn> turns, Consumer<AnswerRow> done) {
        // The model is handed the same Raster for the same image, so that it can reuse its work on it.
        var images = new HashMap<String, Raster>();
        boolean baseline = baseline();
        for (Turn turn : turns) {
            QuestionRow question = turn.question();
            Raster image = asking.textOnly() || baseline
                    ? null
                    : images.computeIfAbsent(question.image(), file -> image(question));
            // Twins have the same words, and a guess must not be the same for them all.
            Decoding decoding = baseline
                    ? asking.decoding().withSeed(new Dice(asking.decoding().seed()).bits(turn.id()))
                    : asking.decoding();
            done.accept(ask(turn, prompt(turn, image, decoding)));
        }
    }

    private Raster image(QuestionRow question) {
        return asking.without().isEmpty()
                ? Images.read(benchmark.file(question.image()))
                : StoredCharts.image(benchmark, question, asking.without().toArray(Layer[]::new));
    }

    private Prompt prompt(Turn turn, @Nullable Raster image, Decoding decoding) {
        var words = asking.prompt().fill(turn.question().question(), turn.shown(), !asking.textOnly());
        return new Prompt(words.before(), image, words.after(), turn.shown(), decoding, null);
    }

    private AnswerRow ask(Turn turn, Prompt prompt) {
        long start = System.nanoTime();
        try {
            return turn.answered(model.reply(prompt), (System.nanoTime() - start) / 1e9);
        } catch (NoReplyException e) {
            return turn.failed(String.valueOf(e.getMessage()));
        }
    }
}
