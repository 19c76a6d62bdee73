package chartlayers.workbench.charxiv;

import chartlayers.analyses.charxiv.CharxivData;
import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.charxiv.JudgedRun;
import chartlayers.analyses.charxiv.ReplyRow;
import chartlayers.analyses.charxiv.Task;
import chartlayers.analyses.charxiv.UpstreamFiles;
import chartlayers.analyses.charxiv.VerdictRow;
import chartlayers.analyses.charxiv.Verdicts;
import chartlayers.analyses.store.Digests;
import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.store.RunInfo;
import chartlayers.scenes.InputException;
import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.runs.Runs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One judge's pass over some replies. It is a run of its own inside theirs, and so resumes like any other. */
record Judging(CharxivData data, Responses responses, Vlm judge, Decoding decoding) {
    private static final String KIND = "charxiv verdicts";
    private static final String SCORES_FILE = "scores_file";

    JudgedRun complete(Schedule schedule) {
        CharxivRun run = responses.run();
        List<Task> tasks = tasks();
        // A corrected answer or rubric makes another judge, whose verdicts are kept apart.
        String rubrics = Digests.ofJson(
                tasks.stream().map(task -> data.judgePrompt(task, "")).toList());
        var info = new RunInfo(
                RunInfo.FORMAT,
                KIND,
                judge.spec(),
                judge.identity(),
                decoding.settings(),
                rubrics,
                run.info().items(),
                Map.of());
        Path folder = run.folder().path().resolve(CharxivRun.JUDGES).resolve(Names.folder(info));
        String scores = scoresFile(folder, Names.folder(info));
        RunFolder verdicts = Runs.drive(
                folder,
                info.withTags(Map.of(SCORES_FILE, scores)),
                new VerdictJob(judge, decoding, Verdicts.schema(run.mode())),
                cases(tasks),
                schedule.preferring(judge.jobs()));
        var judged = new JudgedRun(run, verdicts, verdicts.results(VerdictRow.class));
        UpstreamFiles.writeScores(responses.file().resolveSibling(scores), judged);
        System.err.println("The scores are in " + responses.file().resolveSibling(scores));
        return judged;
    }

    private List<Task> tasks() {
        CharxivRun run = responses.run();
        Path path = run.folder().path();
        if (run.split().equals(CharxivData.TEST)) {
            throw new InputException(path + " is of the test split, which has no public answers");
        }
        if (run.unanswered() == run.info().items()) {
            throw new InputException(path + " has no replies yet; give its run command again");
        }
        List<Task> tasks = data.tasks(run.mode(), run.split());
        if (!CharxivTasks.fingerprint(tasks).equals(run.info().benchmark())) {
            throw new InputException(path + " was asked other questions than those in " + data.folder());
        }
        return tasks;
    }

    private List<VerdictJob.Case> cases(List<Task> tasks) {
        var replies = new HashMap<String, ReplyRow>();
        responses.run().replies().forEach(reply -> replies.put(reply.id(), reply));
        var cases = new ArrayList<VerdictJob.Case>();
        for (Task task : tasks) {
            ReplyRow reply = replies.get(task.id());
            if (reply != null && reply.response() != null) {
                cases.add(new VerdictJob.Case(task.id(), data.judgePrompt(task, reply.response())));
            }
        }
        return cases;
    }

    /** The first judge takes the usual name and keeps it. No judge ever writes over another's scores. */
    private String scoresFile(Path folder, String judgeName) {
        String file = responses.file().toFile().getName();
        String usual = Names.scores(file);
        boolean ours = RunFolder.isRun(folder)
                ? usual.equals(RunFolder.open(folder).info().tags().get(SCORES_FILE))
                : responses.run().judged().isEmpty()
                        && !Files.exists(responses.file().resolveSibling(usual));
        return ours ? usual : Names.scores(file, judgeName);
    }
}
