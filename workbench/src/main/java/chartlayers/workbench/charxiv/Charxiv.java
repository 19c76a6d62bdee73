package chartlayers.workbench.charxiv;

import chartlayers.analyses.charxiv.CharxivData;
import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.charxiv.CharxivScores;
import chartlayers.analyses.charxiv.JudgedRun;
import chartlayers.analyses.charxiv.Mode;
import chartlayers.analyses.charxiv.UpstreamFiles;
import chartlayers.workbench.loop.Schedule;
import chartlayers.workbench.models.Decoding;
import chartlayers.workbench.models.Vlm;
import chartlayers.workbench.models.hub.Hub;
import java.nio.file.Path;

/** CharXiv, a benchmark of real figures from arXiv papers whose replies a language model judges. */
public final class Charxiv {
    /** How many tokens a verdict gets by default. */
    public static final int VERDICT_TOKENS = 8192;

    private final CharxivData data;

    private Charxiv(CharxivData data) {
        this.data = data;
    }

    /** The copy of its repository in a folder. */
    public static Charxiv open(String folder) {
        return new Charxiv(CharxivData.open(Path.of(folder)));
    }

    /** Downloads whatever the folder lacks of its repository (from GitHub) and its images (from huggingface.co). */
    public static Charxiv fetch(String folder) {
        Fetch.pinned().into(Path.of(folder), Hub.fromEnvironment());
        return open(folder);
    }

    /** Writes twelve of our own charts and questions in CharXiv's layout, to try a model or a judge with no download. */
    public static Charxiv standIn(String folder) {
        StandIn.write(Path.of(folder));
        return open(folder);
    }

    /** The validation split's reasoning tasks, one a figure. */
    public CharxivTasks reasoning() {
        return tasks(Mode.REASONING, CharxivData.VALIDATION);
    }

    /** The validation split's descriptive tasks, four a figure. */
    public CharxivTasks descriptive() {
        return tasks(Mode.DESCRIPTIVE, CharxivData.VALIDATION);
    }

    /** The tasks of {@code val}, or of {@code test}, which can be asked but not judged. */
    public CharxivTasks tasks(Mode mode, String split) {
        return new CharxivTasks(data, split, data.tasks(mode, split));
    }

    /** Judges a run's replies. Called again, it judges only those whose verdict failed or is missing. */
    public JudgedRun judge(CharxivRun run, Vlm judge) {
        return judge(run.folder().path().toString(), judge);
    }

    /** The same for a run's folder, or a {@code gen-} file made elsewhere. */
    public JudgedRun judge(String runOrFile, Vlm judge) {
        return judge(runOrFile, judge, Decoding.DEFAULT.withMaxTokens(VERDICT_TOKENS), Schedule.DEFAULT);
    }

    /** The same, with other settings than greedy verdicts of at most 8,192 tokens, and with a schedule. */
    public JudgedRun judge(String runOrFile, Vlm judge, Decoding decoding, Schedule schedule) {
        return new Judging(data, Responses.at(Path.of(runOrFile), data), judge, decoding).complete(schedule);
    }

    /** The statistics of a {@code scores-} file, ours or made elsewhere. */
    public CharxivScores stats(String file) {
        return UpstreamFiles.readScores(Path.of(file), data);
    }

    @Override
    public String toString() {
        return "CharXiv in " + data.folder();
    }
}
