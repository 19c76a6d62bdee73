package chartlayers.workbench.review;

import chartlayers.analyses.store.BenchmarkFolder;
import chartlayers.analyses.store.QuestionRow;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.studies.Audit;
import chartlayers.analyses.studies.AuditSample;
import chartlayers.scenes.InputException;
import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.runs.Runs;
import java.util.List;
import java.util.Map;

/** Has a vision-language model review the audit sample. The run is kept with the benchmark's others, and resumes. */
public final class Auditor {
    public static final Decoding DECODING = Decoding.DEFAULT.withMaxTokens(RequestJob.USUAL_TOKENS);

    private static final String TEMPLATE = Request.template("audit.txt");

    private Auditor() {}

    public static Audit audit(BenchmarkFolder benchmark, Vlm model) {
        return audit(benchmark, model, DECODING, Schedule.DEFAULT);
    }

    public static Audit audit(BenchmarkFolder benchmark, Vlm model, Decoding decoding, Schedule schedule) {
        List<Request> requests = AuditSample.of(benchmark).questions().stream()
                .map(Auditor::request)
                .toList();
        if (requests.isEmpty()) {
            throw new InputException("this benchmark has no questions to audit");
        }
        var job = new RequestJob("Auditing", benchmark, model, decoding, Request.template("audit-schema.json"));
        RunInfo info = job.info(Audit.KIND, Map.of("prompt", TEMPLATE, RunInfo.CONDITION, Audit.KIND), requests.size());
        var folder = Runs.folder(benchmark, info, null);
        return new Audit(benchmark, Runs.drive(folder, info, job, requests, schedule.preferring(model.jobs())));
    }

    private static Request request(QuestionRow question) {
        var values = Map.of(
                "question", question.question(),
                "choices", String.join(" | ", question.choices()),
                "answer", question.choices().get(question.answer()));
        return new Request(question.id(), question.chart(), question.image(), Request.fill(TEMPLATE, values));
    }
}
