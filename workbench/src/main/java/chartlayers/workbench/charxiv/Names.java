package chartlayers.workbench.charxiv;

import chartlayers.analyses.charxiv.CharxivRun;
import chartlayers.analyses.store.Digests;
import chartlayers.analyses.store.RunInfo;
import org.apache.commons.lang3.StringUtils;

/** What the track's files and folders are called. */
final class Names {
    private Names() {}

    /** As CharXiv's scripts expect: {@code gen-MODEL-MODE_SPLIT.json}. */
    static String responses(CharxivRun run) {
        return "gen-" + plain(run.info()) + "-" + run.mode() + "_" + run.split() + ".json";
    }

    /** The {@code scores-} file that goes with a {@code gen-} file. */
    static String scores(String responses) {
        return "scores-" + responses.replaceFirst("^gen-", "");
    }

    /** The same with a judge added to the model's name, where those scripts still find it. */
    static String scores(String responses, String judge) {
        return scores(responses).replaceFirst("(-(reasoning|descriptive)_val)?(\\.json)?$", "-by-" + judge + "$0");
    }

    /** A folder that the same identity finds again. */
    static String folder(RunInfo info) {
        return plain(info) + "-" + Digests.ofJson(info.identity()).substring(0, 8);
    }

    private static String plain(RunInfo info) {
        return StringUtils.left(info.bareModelName().replaceAll("^\\.|[^\\w.]+", "-"), 60);
    }
}
