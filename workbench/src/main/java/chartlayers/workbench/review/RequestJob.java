package chartlayers.workbench.review;

import chartlayers.analyses.images.Images;
import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.Result;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.store.TextRow;
import chartlayers.scenes.Dice;
import chartlayers.scenes.InputException;
import chartlayers.scenes.raster.Raster;
import chartlayers.workbench.loop.Job;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Reply;
import chartlayers.workbench.models.Vlm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sends requests to a model and keeps its raw replies. */
record RequestJob(
        String title,
        BenchmarkFolder benchmark,
        Vlm model,
        Decoding decoding,
        @Nullable String schema) implements Job<Request, TextRow> {
    static final int USUAL_TOKENS = 512;

    RequestJob {
        if (model.identity().containsKey(RunInfo.BASELINE)) {
            throw new InputException(model.spec() + " is a baseline, and this needs a language model");
        }
    }

    RunInfo info(String kind, Map<String, String> settings, int items) {
        var all = new HashMap<>(settings);
        all.putAll(decoding.settings());
        String fingerprint = benchmark.manifest().fingerprint();
        return new RunInfo(RunInfo.FORMAT, kind, model.spec(), model.identity(), all, fingerprint, items, Map.of());
    }

    @Override
    public Class<TextRow> rowType() {
        return TextRow.class;
    }

    @Override
    public String chartOf(Request request) {
        return request.chart();
    }

    @Override
    public void work(List<Request> requests, Consumer<TextRow> done) {
        requests.forEach(request -> done.accept(send(request)));
    }

    private TextRow send(Request request) {
        Raster image = request.image() == null ? null : Images.read(benchmark.file(request.image()));
        // Many charts share a wording, and under sampling each should get a rewording of its own.
        Decoding own = decoding.temperature() == 0
                ? decoding
                : decoding.withSeed(new Dice(decoding.seed()).between(request.id(), 0, 1 << 30));
        try {
            Reply reply = model.reply(new Prompt("", image, request.text(), List.of(), own, schema));
            return new TextRow(request.id(), Result.OK, reply.text(), reply.cutOff());
        } catch (NoReplyException e) {
            return new TextRow(request.id(), Result.failed(String.valueOf(e.getMessage())), null, false);
        }
    }
}
