package chartlayers.analyses.charxiv;

import chartlayers.analyses.store.RunFolder;
import chartlayers.analyses.store.RunInfo;
import chartlayers.analyses.tables.RecordTables;
import chartlayers.scenes.InputException;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tech.tablesaw.api.Table;

/** A model's replies to CharXiv's tasks. Each judge's verdicts are a run of their own under {@code judges/}. */
public record CharxivRun(RunFolder folder, List<ReplyRow> replies) {
    /** The {@link RunInfo#kind} of such a run. */
    public static final String KIND = "charxiv";

    public static final String JUDGES = "judges";
    public static final String MODE = "mode";
    public static final String SPLIT = "split";

    public static CharxivRun open(Path path) {
        var folder = RunFolder.open(path);
        if (!folder.info().kind().equals(KIND)) {
            throw new InputException(path + " is a run of " + folder.info().kind() + ", not of CharXiv's tasks");
        }
        return new CharxivRun(folder, folder.results(ReplyRow.class));
    }

    public RunInfo info() {
        return folder.info();
    }

    public Mode mode() {
        return Mode.DESCRIPTIVE.toString().equals(info().settings().get(MODE)) ? Mode.DESCRIPTIVE : Mode.REASONING;
    }

    public String split() {
        return info().settings().getOrDefault(SPLIT, CharxivData.VALIDATION);
    }

    /** How many of its tasks have no reply yet. */
    public int unanswered() {
        return info().items() - (int) replies.stream().filter(ReplyRow::replied).count();
    }

    /** How many replies ran out of tokens. */
    public int cutOff() {
        return (int) replies.stream().filter(ReplyRow::cutOff).count();
    }

    /** One for each judge so far, by name. */
    public List<JudgedRun> judged() {
        File[] judges = folder.path().resolve(JUDGES).toFile().listFiles();
        return Stream.ofNullable(judges)
                .flatMap(Arrays::stream)
                .map(File::toPath)
                .filter(RunFolder::isRun)
                .sorted()
                .map(RunFolder::open)
                .map(judge -> new JudgedRun(this, judge, judge.results(VerdictRow.class)))
                .toList();
    }

    /** The replies as a table. */
    public Table table() {
        return RecordTables.of(folder.name(), ReplyRow.class, replies);
    }

    @Override
    public String toString() {
        return info().modelName() + " on CharXiv " + mode()
                + (info().condition().equals(RunInfo.IMAGE) ? "" : " (" + info().condition() + ")") + ": "
                + (info().items() - unanswered()) + " of " + info().items() + " tasks answered, " + cutOff()
                + " cut off, in " + folder.path();
    }
}
