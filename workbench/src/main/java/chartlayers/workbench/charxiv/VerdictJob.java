package chartlayers.workbench.charxiv;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.filtering;
import static java.util.stream.Collectors.teeing;

import chartlayers.analyses.charxiv.VerdictRow;
import chartlayers.analyses.charxiv.Verdicts;
import chartlayers.analyses.store.Keyed;
import chartlayers.analyses.store.Result;
import chartlayers.scenes.Interrupts;
import chartlayers.workbench.loop.Job;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.NoReplyException;
import chartlayers.workbench.models.Prompt;
import chartlayers.workbench.models.Reply;
import chartlayers.workbench.models.Vlm;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collector;

/** Puts replies to a judge, one to a request. */
record VerdictJob(Vlm judge, Decoding decoding, String schema) implements Job<VerdictJob.Case, VerdictRow> {
    record Case(String id, String prompt) implements Keyed {}

    @Override
    public String title() {
        return "Judging";
    }

    @Override
    public Class<VerdictRow> rowType() {
        return VerdictRow.class;
    }

    @Override
    public String chartOf(Case item) {
        return item.id();
    }

    @Override
    public void work(List<Case> cases, Consumer<VerdictRow> done) {
        for (Case item : cases) {
            Interrupts.check();
            done.accept(verdict(item));
        }
    }

    private VerdictRow verdict(Case item) {
        try {
            Reply reply = judge.reply(new Prompt(item.prompt(), null, "", List.of(), decoding, schema));
            return Verdicts.read(item.id(), reply.text(), reply.cutOff(), reply.note());
        } catch (NoReplyException e) {
            return new VerdictRow(
                    item.id(), Result.failed(String.valueOf(e.getMessage())), VerdictRow.FAILED, null, null, null);
        }
    }

    @Override
    public Collector<VerdictRow, ?, String> summary() {
        return teeing(
                filtering(row -> row.score() == 1, counting()),
                filtering(row -> !row.replied(), counting()),
                (right, failed) -> right + " right, " + failed + " failed");
    }
}
